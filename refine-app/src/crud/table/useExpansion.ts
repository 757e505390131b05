import { useState } from "react";

import type { Row } from "../meta";

type Node = Row & { children?: Node[] | null };

// Beyond this, drawing every row at once is slow and no help.
const LARGEST_OPEN_TREE = 200;

const flatten = (nodes: readonly Node[]): Node[] => nodes.flatMap((node) => [node, ...flatten(node.children ?? [])]);

/** A small tree starts open, so that a new child is never hidden; a large one starts closed. */
export function useExpansion(roots: readonly Node[]) {
  const [chosen, setChosen] = useState<Record<number, boolean>>({});
  const nodes = flatten(roots);
  return {
    expandedRowKeys: nodes.map(({ id }) => id).filter((id) => chosen[id] ?? nodes.length <= LARGEST_OPEN_TREE),
    onExpand: (isOpen: boolean, { id }: Row) => setChosen({ ...chosen, [id]: isOpen }),
  };
}
