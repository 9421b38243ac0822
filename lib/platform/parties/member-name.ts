import { type SQLWrapper, sql } from 'drizzle-orm';
import { partyMembers } from '@/db/schema/parties';
import { players } from '@/db/schema/players';

/** The name of a row of `players` in a party. Namesakes are numbered by arrival: Alex, Alex (2). */
export function memberName(partyId: SQLWrapper | string) {
  return sql<string>`${players.name} || coalesce((
    select ' (' || count(*) + 1 || ')' from ${partyMembers} as own
    join ${partyMembers} as earlier on earlier.party_id = own.party_id
      and (earlier.joined_at, earlier.player_id) < (own.joined_at, own.player_id)
    join ${players} as namesake on namesake.id = earlier.player_id
    where own.party_id = ${partyId} and own.player_id = ${players.id}
      and earlier.status <> 'removed' and lower(namesake.name) = lower(${players.name})
    having count(*) > 0), '')`;
}
