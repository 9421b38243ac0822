import { sql } from 'drizzle-orm';
import type { Database } from '../../../../db/migrate';
import { campaigns, levels, objectives } from '../../../../db/schema/match3';
import { startingData } from '../../../../db/schema/platform';
import { CAMPAIGNS } from '../content/campaigns';

/** Adds each campaign once in a database's life: one that was edited or deleted stays so. */
export async function addCampaigns(database: Database): Promise<void> {
  for (const campaign of CAMPAIGNS) {
    await database.transaction(async (transaction) => {
      const claimed = await transaction
        .insert(startingData)
        .values({ name: `match3/${campaign.theme}` })
        .onConflictDoNothing()
        .returning();
      if (claimed.length > 0) {
        await addCampaign(transaction, campaign);
      }
    });
  }
}

async function addCampaign(
  database: Database,
  { levels: designs, ...campaign }: (typeof CAMPAIGNS)[number],
): Promise<void> {
  // Behind all that admins have made and ordered.
  const position = sql`(select coalesce(max(position) + 1, 0) from ${campaigns})`;
  const [added] = await database
    .insert(campaigns)
    .values({ ...campaign, position, isActive: true })
    .returning({ campaignId: campaigns.id });

  const rows = designs.map(({ name, role, level }, index) => ({
    ...level,
    campaignId: Number(added?.campaignId),
    position: index,
    name,
    role,
    layout: [...level.layout],
    tracks: level.tracks && [...level.tracks],
    twoStarScore: level.starScores[0],
    threeStarScore: level.starScores[1],
  }));
  const stored = await database.insert(levels).values(rows).returning();

  await database.insert(objectives).values(
    stored.flatMap(({ id: levelId, position: index }) =>
      (designs[index]?.level.objectives ?? []).map((objective, order) => ({
        ...objective,
        levelId,
        position: order,
      })),
    ),
  );
}
