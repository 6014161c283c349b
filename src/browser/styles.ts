/** Adds a stylesheet to the page, for a part that is loaded later. */
export const loadStyles = (href: string): Promise<unknown> =>
  new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }),
    ),
  );
