// Which name an author probably meant.

/** Letters added, dropped, changed or swapped. */
function editsBetween(one: string, other: string, most: number): number {
  if (one === other) return 0;
  if (most === 0 || Math.abs(one.length - other.length) > most) return Infinity;
  let same = 0;
  while (one[same] === other[same]) same++;
  const isSwap = one[same] === other[same + 1] && one[same + 1] === other[same];
  const after = (mine: number, theirs: number): number =>
    editsBetween(one.slice(same + mine), other.slice(same + theirs), most - 1);
  return 1 + Math.min(after(1, 0), after(0, 1), after(1, 1), isSwap ? after(2, 2) : Infinity);
}

export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const folded = (name: string): string =>
    name.normalize("NFKC").toLowerCase().replace(/[-_]/g, "");
  const most = Math.min(2, Math.floor(typed.length / 3));
  const near = names
    .map((name) => ({ name, edits: editsBetween(folded(typed), folded(name), most) }))
    .filter(({ edits }) => edits <= most);
  return near.sort((one, other) => one.edits - other.edits)[0]?.name;
}
