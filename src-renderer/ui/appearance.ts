import type { Preferences } from '#shared/model/basics';

export function applyAppearance({ theme, textSize, motion }: Preferences): void {
  Object.assign(document.documentElement.dataset, { theme, text: textSize, motion });
}

/** One rem, in pixels. */
export const rootTextSize = (): number => parseFloat(getComputedStyle(document.documentElement).fontSize);
