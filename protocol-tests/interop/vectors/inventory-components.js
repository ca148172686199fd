// Seeded values of every item component, encoded by minecraft-protocol.
'use strict'

const fs = require('node:fs')
const path = require('node:path')
const minecraftData = require('minecraft-data')
const { createSerializer } = require('minecraft-protocol')
const nbt = require('prismarine-nbt')

const RELEASES = ['1.20.6', '1.21.1', '1.21.3', '1.21.4', '1.21.5', '1.21.6', '1.21.8', '1.21.9', '1.21.11', '26.1']
const SAMPLES = 12
/** Lists and options below this depth are empty, so that recursive types end. */
const MAX_DEPTH = 5

/** @typedef {string | [string, any]} Type A ProtoDef type. */

let seed = 1
/** @param {number} n */
const below = n => (seed = seed * 48271 % 2147483647) % n
/** @template T @param {T[]} list */
const pick = list => list[below(list.length)]

const struct = fields => ['container', Object.entries(fields).map(([name, type]) => ({ name, type }))]
const list = type => ['array', { countType: 'varint', type }]
const option = type => ['option', type]
const holder = type => ['registryEntryHolder', { baseName: 'id', otherwise: { name: 'data', type } }]
const NBT = 'anonymousNbt'

/**
 * Rewrites the types in which minecraft-data disagrees with vanilla.
 * @param {Record<string, any>} types
 * @param {number} protocol
 */
function correct (types, protocol) {
  const components = types.SlotComponent[1][1].type[1].fields
  const field = (type, name) => type[1].find(each => each.name === name)
  const remove = (type, name) => { type[1] = type[1].filter(each => each.name !== name) }

  field(types.ItemWrittenBookPage, 'filteredContent').type = option(NBT)
  field(types.ItemBlockPredicate, 'nbt').type = option(NBT)
  field(types.ItemBlockProperty, 'value').type[1].fields.false = struct({ min: option('string'), max: option('string') })
  if (protocol <= 767) {
    remove(components.potion_contents, 'customName')
    field(components.food, 'effects').type = list(struct({ effect: 'ItemPotionEffect', probability: 'f32' }))
    field(components.food, 'usingConvertsTo').type = option('Slot')
    if (protocol === 766) remove(components.food, 'usingConvertsTo')
    types.InstrumentData = struct({ sound: 'ItemSoundHolder', ticks: 'varint', range: 'f32' })
  }
  if (protocol <= 768) {
    const overrides = list(struct({ key: protocol === 768 ? 'string' : 'varint', value: 'string' }))
    types.ArmorTrimMaterial = struct({ asset: 'string', item: 'varint', modelIndex: 'f32', overrides, description: NBT })
  }
  if (protocol === 768) {
    components.custom_model_data = 'varint'
    field(types.BannerPatternLayer, 'pattern').type = holder(struct({ asset: 'string', key: 'string' }))
  }
  if (protocol >= 770) {
    const kind = protocol >= 774 ? { isPredicate: 'bool', id: 'varint' } : { id: 'varint' }
    field(types.DataComponentMatchers, 'partialMatchers').type = list(struct({ ...kind, value: NBT }))
    for (const name of ['width', 'height']) field(types.EntityMetadataPaintingVariant, name).type = 'varint'
  }
  if (protocol >= 773) {
    components.bees = list(struct({ entity: 'varint', data: NBT, ticks: 'varint', minTicks: 'varint' }))
  }
  if (protocol >= 775) {
    field(components.blocks_attacks, 'bypassedBy').type = option('IDSet')
    Object.assign(components, {
      'chicken/sound_variant': 'varint',
      'chicken/variant': 'varint',
      'zombie_nautilus/variant': 'varint',
      damage_resistant: 'IDSet',
      damage_type: 'varint',
      instrument: holder('InstrumentData'),
      jukebox_playable: holder('JukeboxSongData'),
      provides_banner_patterns: 'IDSet',
      provides_trim_material: holder('ArmorTrimMaterial')
    })
  }
}

const text = () => pick(['', 'minecraft:stone', '熊猫', 'long '.repeat(30)])
const tag = () => pick([
  nbt.string('plain'),
  nbt.comp({}),
  nbt.comp({ text: nbt.string(text()), ids: nbt.intArray([1, 2]), extra: nbt.list(nbt.comp([{ n: nbt.short(3) }])) })
])
const PRIMITIVES = {
  void: () => undefined,
  bool: () => below(2) === 1,
  i8: () => 1 + below(99),
  i32: () => below(2 ** 30) - 2 ** 29,
  f32: () => below(1000) / 8,
  f64: () => below(1000) / 7,
  varint: () => 1 + below(pick([100, 20000, 2 ** 30])),
  string: text,
  UUID: () => '01234567-89ab-cdef-0123-456789abcdef',
  position: () => ({ x: below(999), y: -below(64), z: -below(999) }),
  anonymousNbt: tag,
  anonOptionalNbt: tag
}

/**
 * A seeded value of a type.
 * @param {Record<string, any>} types
 * @param {Type} type
 * @param {number} depth
 * @param {Record<string, any>} siblings The earlier fields of the enclosing container.
 */
function generate (types, type, depth, siblings = {}) {
  if (typeof type === 'string') {
    return type in PRIMITIVES ? PRIMITIVES[type]() : generate(types, types[type], depth, siblings)
  }
  const [kind, options] = type
  const inner = each => generate(types, each, depth + 1)
  const few = () => depth < MAX_DEPTH ? below(3) : 0
  switch (kind) {
    case 'array':
      return Array.from({ length: options.count ? siblings[options.count] : few() }, () => inner(options.type))
    case 'container': {
      const value = {}
      for (const each of options) {
        if (each.anon) Object.assign(value, generate(types, each.type, depth, value))
        else if (each.name.endsWith('ComponentCount')) value[each.name] = few()
        else value[each.name] = generate(types, each.type, depth, value)
      }
      return value
    }
    case 'mapper':
      return pick(Object.values(options.mappings))
    case 'option':
      return few() ? inner(options) : undefined
    case 'registryEntryHolder':
      return below(2) ? { [options.baseName]: below(300) } : { [options.otherwise.name]: inner(options.otherwise.type) }
    case 'registryEntryHolderSet':
      return below(2) ? { [options.base.name]: text() } : { [options.otherwise.name]: inner(list('varint')) }
    case 'switch':
      return generate(types, options.fields[siblings[options.compareTo]] ?? options.default ?? 'void', depth)
    default:
      throw new Error(`cannot generate ${kind}`)
  }
}

const samples = []
for (const version of RELEASES) {
  const data = minecraftData(version)
  const protocol = data.version.version
  // Releases can share one copy of the types.
  data.protocol = structuredClone(data.protocol)
  const { types } = data.protocol
  correct(types, protocol)
  const { proto } = createSerializer({ state: 'play', isServer: true, version })
  for (const [component, type] of Object.entries(types.SlotComponent[1][1].type[1].fields)) {
    for (let i = 0; i < SAMPLES; i++) {
      const [item, count] = [1 + below(1200), 1 + below(99)]
      const removeComponents = generate(types, list(struct({ type: 'SlotComponentType' })), 0)
      const slot = {
        itemId: item,
        itemCount: count,
        addedComponentCount: 1,
        removedComponentCount: removeComponents.length,
        components: [{ type: component, data: generate(types, type, 0) }],
        removeComponents
      }
      // minecraft-protocol steps over an inline holder's zero byte without writing it.
      const bytes = Buffer.alloc(proto.sizeOf(slot, 'Slot'))
      proto.write(slot, bytes, 0, 'Slot')
      samples.push({ protocol, component, item, count, bytes: [...bytes] })
    }
  }
}
fs.writeFileSync(path.join(process.argv[2], 'inventory-components.json'), JSON.stringify(samples))
console.log(`inventory-components: ${samples.length} stacks`)
