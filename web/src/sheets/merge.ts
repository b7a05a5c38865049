/**
 * How the lists of a sheet are merged, by the name of their field. A list is `whole` if it is one
 * mark, and `positions` if each item belongs where it stands; a function says which item is which.
 * Without a rule, plain values are a set, rows go by their `id`, and other rows by position.
 */
export type ListRules = Record<string, "whole" | "positions" | ((item: never) => unknown)>;

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const fieldsOf = (...values: Fields[]) => Object.keys(Object.assign({}, ...values));
const idOf = (item: unknown) => (hasFields(item) ? item.id : item);

/** Whether two pieces of JSON say the same. Null and a missing field do. */
export function same(one: unknown, other: unknown): boolean {
  if (one === other || !hasFields(one) || !hasFields(other))
    return (one ?? null) === (other ?? null);
  return fieldsOf(one, other).every((field) => same(one[field], other[field]));
}

/** Both sides' changes to `base`, mark by mark. Where both wrote the same mark, `mine` stands. */
export function merge<T>(base: T, mine: T, theirs: T, rules: ListRules = {}): T {
  function value(base: unknown, mine: unknown, theirs: unknown, field = ""): unknown {
    if (same(base, theirs) || same(mine, theirs)) return mine;
    if (same(base, mine)) return theirs;
    const rule = rules[field];
    const sample = mine ?? theirs;
    if (rule === "whole" || !hasFields(sample)) return sample;
    const sides = [base, mine, theirs];
    if (!Array.isArray(sample)) {
      const [b, m, t] = sides.map((side) => side ?? {}) as [Fields, Fields, Fields];
      const fields = fieldsOf(m, t).map((name) => [name, value(b[name], m[name], t[name], name)]);
      return Object.fromEntries(fields.filter(([, merged]) => merged !== undefined));
    }
    const lists = sides.map((side) => side ?? []) as Lists;
    if (typeof rule === "function") return byIdentity(lists, rule as typeof idOf);
    const placed = rule || lists.flat().some((item) => idOf(item) === undefined);
    return placed ? byPosition(lists) : byIdentity(lists, idOf);
  }

  function byPosition([b, m, t]: Lists): unknown[] {
    return Array.from({ length: Math.max(m.length, t.length) }, (_, at) => {
      const blank = rubbedOut(b[at]);
      return value(b[at], m[at] ?? blank, t[at] ?? blank);
    });
  }

  function byIdentity(lists: Lists, identify: typeof idOf): unknown[] {
    const [b, m, t] = lists.map((list) => indexed(list, identify)) as [Items, Items, Items];
    return [...new Set([...m.keys(), ...t.keys()])].flatMap((id) => {
      if (m.has(id) && t.has(id)) return [value(b.get(id), m.get(id), t.get(id))];
      // One side removed it. It stays only if the other wrote in it meanwhile.
      const left = m.get(id) ?? t.get(id);
      return same(b.get(id), left) ? [] : [left];
    });
  }

  return value(base, mine, theirs) as T;
}

type Lists = [base: unknown[], mine: unknown[], theirs: unknown[]];
type Items = Map<string, unknown>;

function indexed(list: unknown[], identify: typeof idOf): Items {
  const items: Items = new Map();
  for (const item of list) {
    let id = JSON.stringify(identify(item));
    // A sheet may hold one thing twice.
    while (items.has(id)) id += "'";
    items.set(id, item);
  }
  return items;
}

/** What a position holds once everything in it is rubbed out. */
function rubbedOut(item: unknown): unknown {
  if (Array.isArray(item)) return [];
  if (!hasFields(item)) return null;
  return Object.fromEntries(fieldsOf(item).map((field) => [field, rubbedOut(item[field])]));
}
