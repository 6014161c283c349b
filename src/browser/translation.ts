// A browser translates a page by swapping its text nodes for <font> elements. React goes on writing to the nodes that
// were taken out, and throws when it tries to remove one. So an element gets its own nodes back just as React changes
// it, and the browser then translates it afresh.

const CHANGES = ['appendChild', 'insertBefore', 'removeChild'] as const;

/** For each translated element, the children that React believes it has. */
const originals = new WeakMap<Node, Node[]>();

const hasFont = (nodes: NodeList): boolean => [...nodes].some(({ nodeName }) => nodeName === 'FONT');

/** An element's children as they were before these changes to it. */
function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  return changes.reduceRight<Node[]>(
    (after, { addedNodes, removedNodes, previousSibling }) => {
      const before = after.filter((node) => ![...addedNodes].includes(node));
      return before.toSpliced(previousSibling ? before.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
    },
    [...parent.childNodes],
  );
}

function forget(parent: Node): void {
  originals.delete(parent);
  for (const name of CHANGES) Reflect.deleteProperty(parent, name);
}

/** Children that never left are not moved, so that they keep the focus. */
function restore(parent: Node): void {
  const children = originals.get(parent);
  forget(parent);
  if (!children || !hasFont(parent.childNodes)) return;
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  children.forEach((child, at) => {
    if (parent.childNodes[at] !== child) parent.insertBefore(child, parent.childNodes[at] ?? null);
  });
}

function remember(parent: Node, children: Node[]): void {
  originals.set(parent, children);
  for (const name of CHANGES) {
    const change = (...nodes: Node[]): unknown => {
      restore(parent);
      return Reflect.apply(parent[name], parent, nodes);
    };
    Object.assign(parent, { [name]: change });
  }
  const onEdit = new MutationObserver(() => {
    onEdit.disconnect();
    if (originals.get(parent) === children) restore(parent);
  });
  for (const child of children) onEdit.observe(child, { characterData: true });
}

function noteChanges(changes: MutationRecord[]): void {
  changes.forEach(({ target, addedNodes, removedNodes }, at) => {
    if (hasFont(addedNodes) && !originals.has(target)) {
      const since = changes.slice(at).filter((change) => change.target === target);
      remember(target, childrenBefore(target, since));
    } else if (hasFont(removedNodes) && !hasFont(addedNodes)) forget(target);
  });
}

let observer: MutationObserver | undefined;

export function surviveTranslation(): void {
  observer ??= new MutationObserver(noteChanges);
  for (const island of document.querySelectorAll('astro-island'))
    observer.observe(island, { childList: true, subtree: true });
}
