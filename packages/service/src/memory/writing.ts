import { type Change, PLACE_LIMITS, type Place } from "@rulebench/policy-core";
import { type RawBuilder, sql } from "kysely";
import type { Service } from "../runtime/index.js";
import { digest, keyColumns, placeIdOf, sinceOf } from "./ids.js";

type Of<Kind> = Extract<Change, { kind: Kind }>;

interface Target {
  readonly service: Service;
  readonly workspace_id: string;
  readonly place: Place;
  readonly place_id: string;
  readonly now: number;
}

/** Makes the places, or notes that they are in use. Their rows stay locked, so writes to one place take turns. */
function usingPlaces(
  workspace_id: string,
  places: ReadonlyMap<string, Place>,
  now: number,
): RawBuilder<unknown> {
  const column = (read: (place: Place) => unknown): unknown[] => Array.from(places.values(), read);
  return sql`
    insert into memory_places (workspace_id, used_at, id, memory_id, name, scope, within_ms)
    select ${workspace_id}, ${now}, * from unnest(
      ${[...places.keys()]}::text[], ${column(({ memory }) => digest(memory.signature))}::text[],
      ${column(({ memory }) => memory.name)}::text[], ${column(({ scope }) => scope)}::text[],
      ${column(({ memory }) => memory.withinMs ?? null)}::bigint[]
    ) as place (id) order by id collate "C"
    on conflict (workspace_id, id) do update set used_at = excluded.used_at`;
}

async function add(
  { db }: Service,
  workspace_id: string,
  changes: readonly Of<"add">[],
  now: number,
): Promise<void> {
  const column = <Value>(read: (change: Of<"add">) => Value): Value[] => changes.map(read);
  const placeIds = column(({ place }) => placeIdOf(place));
  const places = new Map(changes.map(({ place }, index) => [placeIds[index] as string, place]));
  const keys = column(({ key }) => keyColumns(key));
  await sql`
    with places as (${usingPlaces(workspace_id, places, now)})
    insert into memory_counts (workspace_id, place_id, call_id, key_id, key, millionths, tool, time)
    select ${workspace_id}, * from unnest(
      ${placeIds}::text[], ${column(({ call }) => call.id)}::text[], ${keys.map(({ key_id }) => key_id)}::text[],
      ${keys.map(({ key }) => key)}::text[], ${column(({ millionths }) => millionths?.toString() ?? null)}::numeric[],
      ${column(({ call }) => call.tool)}::text[], ${column(({ call }) => call.time)}::bigint[]
    )
    on conflict do nothing`.execute(db);
}

async function set(target: Target, changes: readonly Of<"set">[]): Promise<void> {
  const { service, workspace_id, place, place_id, now } = target;
  const { db } = service;
  const keys = changes.slice(0, PLACE_LIMITS.keys + 1).map(({ key }) => keyColumns(key));
  const ids = keys.map(({ key_id }) => key_id);
  const column = (read: (change: Of<"set">) => unknown): unknown[] => changes.slice(0, keys.length).map(read);
  const inPlace = sql`workspace_id = ${workspace_id} and place_id = ${place_id}`;
  await usingPlaces(workspace_id, new Map([[place_id, place]]), now).execute(db);
  await sql`
    insert into memory_values (workspace_id, place_id, key_id, key, value, size, call_id, tool, time)
    select ${workspace_id}, ${place_id}, * from unnest(
      ${ids}::text[], ${keys.map(({ key }) => key)}::text[], ${column(({ value }) => JSON.stringify(value) ?? null)}::text[],
      ${column(({ size }) => size)}::integer[], ${column(({ call }) => call.id)}::text[],
      ${column(({ call }) => call.tool)}::text[], ${column(({ call }) => call.time)}::bigint[]
    )
    on conflict (workspace_id, place_id, key_id) do update
    set value = excluded.value, size = excluded.size, call_id = excluded.call_id, tool = excluded.tool, time = excluded.time`.execute(
    db,
  );
  await sql`
    with past_limits as (
      update memory_places set dropped_at = ${now}
      where workspace_id = ${workspace_id} and id = ${place_id} and (
        select count(*) > ${PLACE_LIMITS.keys} or sum(size) > ${PLACE_LIMITS.characters}
        from memory_values where ${inPlace} and time > ${sinceOf(place, now)}
      ) returning id
    )
    delete from memory_values where ${inPlace} and key_id = any(${ids}::text[]) and exists (select from past_limits)`.execute(
    db,
  );
}

/** Call this in a transaction. Places are taken in one order, those of totals first, so that two writers never wait for each other. */
export async function writeChanges(
  service: Service,
  workspace_id: string,
  changes: readonly Change[],
  now: number,
): Promise<void> {
  const additions = changes.filter((change) => change.kind === "add");
  if (additions.length > 0) await add(service, workspace_id, additions, now);

  const byPlace = new Map<Place, Change[]>();
  for (const change of changes.filter(({ kind }) => kind !== "add"))
    byPlace.get(change.place)?.push(change) ?? byPlace.set(change.place, [change]);
  const targets = [...byPlace.keys()].map((place) => ({
    service,
    workspace_id,
    place,
    place_id: placeIdOf(place),
    now,
  }));

  for (const target of targets.sort((a, b) => (a.place_id < b.place_id ? -1 : 1))) {
    const here = { workspace_id, place_id: target.place_id };
    const ofPlace = byPlace.get(target.place) ?? [];
    for (const change of ofPlace) {
      if (change.kind === "remove")
        await service.db
          .deleteFrom("memory_counts")
          .where((eb) => eb.and({ ...here, call_id: change.id }))
          .execute();
      else if (change.kind === "clear")
        await service.db
          .deleteFrom("memory_values")
          .where((eb) => eb.and({ ...here, key_id: keyColumns(change.key).key_id }))
          .execute();
    }
    const sets = ofPlace.filter((change) => change.kind === "set");
    if (sets.length > 0) await set(target, sets);
  }
}
