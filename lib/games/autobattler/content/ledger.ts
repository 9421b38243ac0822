// Every id that a stored game may hold. Append new ones, and never remove or reorder any: this is how
// content that has been retired is told from damage, and from a newer release's.

/** With the last cost of each. A shared game's pool is stored in this order. */
// biome-ignore format: a list of ids
export const EVER_UNITS: Readonly<Record<string, number>> = {
  zunder: 1, fips: 1, brenna: 2, tauro: 3, ifrin: 3, skarn: 4, vulkara: 5, kniff: 1, pip: 1,
  morro: 2, funzel: 2, nereo: 3, lorelei: 4, abyssa: 5, sichel: 1, bovist: 1, borste: 2,
  quabb: 2, linde: 3, knorz: 4, albrun: 5, flocke: 1, frack: 1, torvald: 2, pinsel: 2, firn: 3,
  isgrim: 4, mammo: 5, donner: 1, britzel: 1, zirp: 2, aella: 3, samum: 3, raiko: 4, orkan: 5,
  flatter: 1, gargo: 2, trude: 2, morvan: 3, schnabel: 3, lykas: 4, hein: 5, blech: 1, zwick: 1,
  tick: 2, amboss: 3, linse: 4, unruh: 4, primus: 5, reinek: 1, kauz: 2, saffra: 2, gryff: 3,
  aurel: 3, sphinx: 4, solleon: 5,
};

const idsIn = (list: string) => list.trim().split(/\s+/);

export const EVER_MONSTERS = idsIn('slime rat goblin troll golem hydra');

export const EVER_TRAITS = idsIn(`
  ember tide grove frost storm gloom clockwork dawn warden brute blade stalker hunter mage
  mender hexer`);

export const EVER_ITEMS = idsIn(`
  sword bow wand dew mail cloak belt glove greatsword ripper runeblade tidespear duelist
  bloodfang waraxe headsman repeater metronome stormharp gauntlet galefeather wardrum hawkeye
  archstaff grimoire wardstone hexdoll brimstone starglass wellspring frostheart moonflask
  lantern luckycoin thornmail bulwark furnace bellhelm dragonscale banner mistveil giantheart
  powderkeg claws`);

export const EVER_AUGMENTS = idsIn(`
  windfall scholar toolbox recruits champion secondWind stipend vault nightSchool haggler tutor
  bounty consolation extraChair whetstone leyLines quickstep feast thirst headStart keenEdge
  shieldWall highGround loneWolf closeRanks underdogs bareHands wellEquipped lastStand legacy
  emberCrest tideCrest groveCrest frostCrest stormCrest gloomCrest clockworkCrest dawnCrest
  bladeCrest mageCrest`);
