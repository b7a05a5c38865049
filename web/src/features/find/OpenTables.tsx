import { href } from "../../app/place";
import { helpNames } from "../../app/words";
import type { OpenTable } from "../../backend/generated/types";
import { queue } from "../../backend/people/queue";
import { Icon } from "../../ui/Icon";
import { UnloadedPart } from "../../ui/loading/Unloaded";
import { words as lobby } from "../lobby/words";
import { isPublic } from "./PublicChoice";
import { useRefreshed } from "./useRefreshed";
import { words } from "./words";

export function OpenTables() {
  const load = useRefreshed(queue.openTables);
  const tables = load.delay || load.error ? undefined : load.value?.tables;
  return (
    <section class="stack tight open-tables">
      <h2>{words.openTables}</h2>
      {!tables && <UnloadedPart load={load} />}
      {tables?.length === 0 && <p class="hint">{words.noTables}</p>}
      {Boolean(tables?.length) && (
        <ul>
          {tables?.map((table) => (
            <Line key={table.table} table={table} />
          ))}
        </ul>
      )}
      <a class="door" href={href("/new")} onClick={() => (isPublic.value = true)}>
        <Icon name="plus" />
        {words.hostTable}
      </a>
    </section>
  );
}

function Line({ table }: { table: OpenTable }) {
  const terms = [
    words.players(table.players, table.bots),
    table.clock ? lobby[table.clock] : words.noClock,
    words.help(helpNames[table.help_level]),
    table.players === 2 && table.rules === "equal-turns" && lobby[table.rules],
  ];
  return (
    <li>
      <a href={href(`/t/${table.table}`)}>
        <span>
          <bdi>{table.host}</bdi>
          <small>{terms.filter(Boolean).join(words.comma)}</small>
        </span>
        <b>{table.yours ? words.yours : words.seats(table.open)}</b>
      </a>
    </li>
  );
}
