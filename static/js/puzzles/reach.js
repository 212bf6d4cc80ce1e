import { t } from "../app/words.js";
import { searchView } from "./search/view.js";

export const reach = searchView({
  floor: "0",
  wall: "1",
  features: ["origins"],
  stops: [
    {
      symbol: "2",
      kind: "start",
      label: t("Start"),
      hint: t("Place the start to see the answer."),
      key: "S",
    },
    {
      symbol: "3",
      kind: "goal",
      label: t("Goal"),
      hint: t("Place the goal to see the answer."),
      key: "G",
    },
  ],
  caption: (output) =>
    output.trim().endsWith("1") ? t("The goal can be reached.") : t("The goal cannot be reached."),
});
