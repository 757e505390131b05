const FIRST_DAY = 27;

/** The purchasing month that `today` is in: from one month's 27th to the next one's 26th. */
export function periodOf(today: string): [from: string, to: string] {
  const [year, month, day] = today.slice(0, 10).split("-").map(Number) as [number, number, number];
  const opening = day >= FIRST_DAY ? month - 1 : month - 2;
  const dayOf = (index: number, date: number) => new Date(Date.UTC(year, index, date)).toISOString().slice(0, 10);
  return [dayOf(opening, FIRST_DAY), dayOf(opening + 1, FIRST_DAY - 1)];
}
