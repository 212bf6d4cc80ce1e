/**
 * How far along a part of an animation is, eased at both ends.
 * @param {number} progress Of the whole, from 0 to 1.
 */
export function ease(progress, from = 0, to = 1) {
  const share = Math.max(0, Math.min(1, (progress - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

/**
 * The step that a time falls in, and how far through it. A whole time is that step, done.
 * @param {number} time
 * @param {number} length
 */
export function split(time, length) {
  const step = Math.min(length, Math.ceil(time));
  return { step, progress: Math.min(1, time - step + 1) };
}
