/** Settles just after the next frame. A hidden page paints nothing, and so does not wait long. */
export const painted = (): Promise<void> =>
  new Promise((go) => {
    requestAnimationFrame(() => setTimeout(go));
    setTimeout(go, 50);
  });
