/**
 * Takes the place of Ant Design's style injector in the build. As each component mounts, that one searches the
 * document's head for its style and reads the text back, which takes a tenth of drawing a page.
 */

import { updateCSS as inject } from "rc-util/es/Dom/dynamicCSS.js";

export { injectCSS, removeCSS } from "rc-util/es/Dom/dynamicCSS.js";

const injected = new Map<string, { css: string; style: HTMLElement }>();

export function updateCSS(css: string, key: string, options?: Parameters<typeof inject>[2]): HTMLElement {
  if (options?.attachTo) return inject(css, key, options);
  const name = `${options?.mark} ${key}`;
  const last = injected.get(name);
  if (last?.css === css && last.style.isConnected) return last.style;
  const style = inject(css, key, options);
  injected.set(name, { css, style });
  return style;
}
