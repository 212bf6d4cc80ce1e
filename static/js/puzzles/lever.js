import { t } from "../app/words.js";
import { searchView } from "./search/view.js";

export const lever = searchView({
  floor: "O",
  wall: "X",
  features: ["mistakes"],
  stops: [
    {
      symbol: "S",
      kind: "start",
      label: t("Start point"),
      hint: t("Place the start point to see the answer."),
      key: "S",
    },
    {
      symbol: "L",
      kind: "lever",
      label: t("Lever"),
      hint: t("Place the lever to see the answer."),
      key: "L",
    },
    {
      symbol: "E",
      kind: "exit",
      label: t("Exit"),
      hint: t("Place the exit to see the answer."),
      key: "E",
    },
  ],
  caption(output) {
    const count = Number(output);
    if (count < 0) return t("There is no way to the lever and then to the exit.");
    return t("{count} steps to the lever and then to the exit.", { count });
  },
});
