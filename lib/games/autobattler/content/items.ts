import {
  at,
  buff,
  burn,
  every,
  idsOf,
  magic,
  mana,
  mend,
  type Name,
  on,
  type Perk,
  type Stats,
  shield,
  strike,
  stun,
  type Trigger,
} from './vocabulary';

export interface Item {
  readonly name: Name;
  readonly icon: string;
  readonly perk: Perk;
  /** The two components that combine into it. Empty for a component. */
  readonly recipe: readonly ComponentId[];
}

function component(en: string, de: string, icon: string, stats: Partial<Stats>) {
  return { name: { en, de }, icon, perk: { stats }, recipe: [] };
}

function item(
  recipe: [ComponentId, ComponentId],
  en: string,
  de: string,
  icon: string,
  stats: Partial<Stats>,
  trigger?: Trigger,
): Item {
  return { name: { en, de }, icon, perk: { stats, trigger }, recipe };
}

const COMPONENTS = {
  sword: component('Sword', 'Schwert', 'broadsword', { attack: 15 }),
  bow: component('Bow', 'Bogen', 'pocket-bow', { speed: 15 }),
  wand: component('Wand', 'Zauberstab', 'crystal-wand', { power: 15 }),
  dew: component('Dewdrop', 'Tautropfen', 'water-drop', { mana: 15 }),
  mail: component('Mail', 'Kettenhemd', 'chain-mail', { armour: 20 }),
  cloak: component('Cloak', 'Umhang', 'cloak', { resist: 20 }),
  belt: component('Belt', 'Gürtel', 'belt', { health: 150 }),
  glove: component('Glove', 'Handschuh', 'gloves', { crit: 20 }),
};

// biome-ignore format: two lines an item keep the table readable
const COMBINED = {
  greatsword: item(['sword', 'sword'], 'Greatsword', 'Bidenhänder', 'two-handed-sword',
    { attack: 60 }),
  ripper: item(['sword', 'bow'], 'Ripper', 'Reißer', 'croc-sword',
    { attack: 20, speed: 20 }, on('attack', at('target', buff('armour', -25, 3)))),
  runeblade: item(['sword', 'wand'], 'Rune Blade', 'Runenklinge', 'rune-sword',
    { attack: 25, power: 25, drain: 20 }),
  tidespear: item(['sword', 'dew'], 'Tide Spear', 'Flutspeer', 'trident',
    { attack: 20, mana: 15 }, on('attack', at('self', mana(5)))),
  duelist: item(['sword', 'mail'], 'Parrying Dagger', 'Parierdolch', 'sai',
    { attack: 20, armour: 20 }, on('wounded', at('self', buff('dodge', 80, 3), buff('speed', 30)))),
  bloodfang: item(['sword', 'cloak'], 'Bloodfang', 'Blutzahn', 'fangs',
    { attack: 20, resist: 20, drain: 30 }),
  waraxe: item(['sword', 'belt'], 'War Axe', 'Streitaxt', 'battle-axe',
    { attack: 20, health: 200 }, on('wounded', at('self', shield(250), buff('attack', 35)))),
  headsman: item(['sword', 'glove'], 'Headsman', 'Scharfrichter', 'sharp-axe',
    { attack: 25, crit: 35, critDamage: 30 }),
  repeater: item(['bow', 'bow'], 'Repeater', 'Repetierbogen', 'crossbow',
    { speed: 50, range: 1 }),
  metronome: item(['bow', 'wand'], 'Metronome', 'Metronom', 'metronome',
    { speed: 15, power: 15 }, on('attack', at('self', buff('speed', 5)))),
  stormharp: item(['bow', 'dew'], 'Storm Harp', 'Sturmharfe', 'harp',
    { speed: 20, mana: 15 }, every(3, 'attack', at('three', magic(45)))),
  gauntlet: item(['bow', 'mail'], 'Iron Gauntlet', 'Eisenfaust', 'gauntlet',
    { speed: 15, armour: 20 }, on('struck', at('self', buff('damage', 2)))),
  galefeather: item(['bow', 'cloak'], 'Gale Feather', 'Windfeder', 'feather',
    { speed: 20, resist: 20 }, on('attack', at('weakest', strike(45)))),
  wardrum: item(['bow', 'belt'], 'War Drum', 'Kriegstrommel', 'drum',
    { speed: 15, health: 150 }, on('start', at('neighbours', buff('speed', 22)))),
  hawkeye: item(['bow', 'glove'], 'Hawk’s Eye', 'Falkenauge', 'eye-target',
    { speed: 25, crit: 25 }, on('kill', at('self', buff('attack', 25)))),
  archstaff: item(['wand', 'wand'], 'Archstaff', 'Erzstab', 'wizard-staff',
    { power: 70 }),
  grimoire: item(['wand', 'dew'], 'Grimoire', 'Grimoire', 'spell-book',
    { power: 20, mana: 15 }, every(4, 'second', at('self', buff('power', 18)))),
  wardstone: item(['wand', 'mail'], 'Ward Stone', 'Schutzstein', 'rune-stone',
    { power: 25, armour: 20 }, on('start', at('self', shield(300)))),
  hexdoll: item(['wand', 'cloak'], 'Hex Doll', 'Fluchpuppe', 'voodoo-doll',
    { power: 20, resist: 25 }, every(2, 'second', at('nearby', magic(20), buff('resist', -20, 3)))),
  brimstone: item(['wand', 'belt'], 'Brimstone', 'Schwefelstein', 'burning-embers',
    { power: 25, health: 150 }, on('cast', at('blast', burn(35, 4)))),
  starglass: item(['wand', 'glove'], 'Star Glass', 'Sternenglas', 'crystal-ball',
    { power: 30, crit: 20, damage: 18 }),
  wellspring: item(['dew', 'dew'], 'Wellspring', 'Quellkelch', 'holy-grail',
    { mana: 30, manaFlow: 5 }),
  frostheart: item(['dew', 'mail'], 'Frost Heart', 'Frostherz', 'frozen-orb',
    { mana: 15, armour: 30 }, on('struck', at('attacker', buff('speed', -30, 3)))),
  moonflask: item(['dew', 'cloak'], 'Moon Flask', 'Mondphiole', 'round-potion',
    { mana: 15, resist: 20 }, on('start', at('neighbours', buff('power', 20), mana(10)))),
  lantern: item(['dew', 'belt'], 'Pilgrim’s Lantern', 'Pilgerlaterne', 'old-lantern',
    { mana: 15, health: 200 }, every(4, 'second', at('neighbours', mend(7)))),
  luckycoin: item(['dew', 'glove'], 'Lucky Coin', 'Glückstaler', 'crown-coin',
    { mana: 15, crit: 20, drain: 15 }, on('cast', at('self', buff('damage', 30, 5)))),
  thornmail: item(['mail', 'mail'], 'Thorn Mail', 'Dornenpanzer', 'spiked-armor',
    { armour: 55 }, on('struck', at('attacker', magic(22)))),
  bulwark: item(['mail', 'cloak'], 'Bulwark', 'Bollwerk', 'crenulated-shield',
    { armour: 35, resist: 35, guard: 12 }),
  furnace: item(['mail', 'belt'], 'Furnace Plate', 'Glutharnisch', 'breastplate',
    { armour: 25, health: 250 }, every(2, 'second', at('adjacent', burn(25, 2)))),
  bellhelm: item(['mail', 'glove'], 'Bell Helm', 'Glockenhelm', 'visored-helm',
    { armour: 35, crit: 20 }, on('wounded', at('adjacent', stun(2)))),
  dragonscale: item(['cloak', 'cloak'], 'Dragon Scale', 'Drachenschuppe', 'dorsal-scales',
    { resist: 60 }, every(2, 'second', at('self', mend(3)))),
  banner: item(['cloak', 'belt'], 'Banner', 'Banner', 'vertical-banner',
    { resist: 20, health: 150 }, on('start', at('neighbours', shield(160)))),
  mistveil: item(['cloak', 'glove'], 'Mist Veil', 'Tarnkappe', 'hood',
    { resist: 25, crit: 20, dodge: 30 }),
  giantheart: item(['belt', 'belt'], 'Giant’s Heart', 'Riesenherz', 'glass-heart',
    { health: 500, vigour: 10 }),
  powderkeg: item(['belt', 'glove'], 'Powder Keg', 'Pulverfass', 'barrel',
    { health: 250, crit: 20 }, on('death', at('nearby', magic(260)))),
  claws: item(['glove', 'glove'], 'Night Claws', 'Nachtkrallen', 'wolverine-claws',
    { crit: 60, critDamage: 40 }),
};

export type ComponentId = keyof typeof COMPONENTS;
export type ItemId = ComponentId | keyof typeof COMBINED;

export const ITEMS: Readonly<Record<ItemId, Item>> = { ...COMPONENTS, ...COMBINED };
export const ITEM_IDS = idsOf(ITEMS);
export const COMPONENT_IDS = idsOf(COMPONENTS);

export function isComponent(id: ItemId): boolean {
  return ITEMS[id].recipe.length === 0;
}

/** Undefined unless both are components. */
export function combination(first: ItemId, second: ItemId): ItemId | undefined {
  return ITEM_IDS.find((id) => {
    const [one, other] = ITEMS[id].recipe;
    return (one === first && other === second) || (one === second && other === first);
  });
}
