// Writes OUT_DIR/inventory-details.json: stacks with wear, enchantments, potions and contents, encoded
// by minecraft-protocol, and from 1.14 a merchant's trades for them.
// Before 1.20.5, prismarine-item lays out the wear and the enchantments.
'use strict'

const fs = require('node:fs')
const path = require('node:path')
const minecraftData = require('minecraft-data')
const { createSerializer } = require('minecraft-protocol')
const itemLoader = require('prismarine-item')
const nbt = require('prismarine-nbt')
const { RELEASES } = require('../lib/vector-sources.cjs')

const V1_9 = 107
const V1_11 = 315
const V1_14 = 477
const V1_19 = 759
const V1_20_5 = 766
const V1_21 = 767
const HAND = 36
const PLAIN = { damage: 0, unbreakable: false, potion: null, enchantments: {}, stored: {}, contents: {} }
const PICKAXE = { damage: 1555, enchantments: { efficiency: 5, silk_touch: 1 } }
const BOOK = { stored: { sharpness: 4 } }
/** The ids that a server gives from 1.21, here unlike vanilla's. */
const REGISTRY = ['silk_touch', 'sharpness', 'efficiency']

/** @typedef {[object, object]} Case A slot, and what Panda should read from it. */

/**
 * @param {string} version
 * @param {number} protocol
 * @returns {Case[]}
 */
function withNbt (version, protocol) {
  const [data, Item] = [minecraftData(version), itemLoader(version)]
  const item = (name, tag) => new Item(data.itemsByName[name].id, 1, 0, tag && nbt.comp(tag, ''))
  const levels = all => Object.entries(all).map(([name, lvl]) => ({ name, lvl }))
  const pickaxe = item('diamond_pickaxe')
  pickaxe.durabilityUsed = PICKAXE.damage
  pickaxe.enchants = levels(PICKAXE.enchantments)
  const book = item('enchanted_book')
  book.enchants = levels(BOOK.stored)
  const cases = [[pickaxe, PICKAXE], [book, BOOK], [item('bow', { Unbreakable: nbt.byte(1) }), { unbreakable: true }], [item('stick'), {}]]
  if (protocol >= V1_9) {
    cases.push([item('potion', { Potion: nbt.string('minecraft:long_swiftness') }), { potion: 'long_swiftness' }])
  }
  if (protocol >= V1_11) {
    const stack = count => ({ Slot: nbt.byte(count), id: nbt.string('minecraft:diamond'), Count: nbt.byte(count) })
    const tag = { BlockEntityTag: nbt.comp({ Items: nbt.list(nbt.comp([stack(5), stack(7)])) }) }
    cases.push([item('red_shulker_box', tag), { contents: { diamond: 12 } }])
  }
  return cases.map(([stack, expected]) => [Item.toNotch(stack), expected])
}

/**
 * @param {string} version
 * @param {number} protocol
 * @returns {Case[]}
 */
function withComponents (version, protocol) {
  const data = minecraftData(version)
  const slot = (name, fields = {}, itemCount = 1) => {
    const components = Object.entries(fields).map(([type, value]) => ({ type, data: value }))
    const counts = { addedComponentCount: components.length, removedComponentCount: 0 }
    return { itemId: data.itemsByName[name].id, itemCount, ...counts, components, removeComponents: [] }
  }
  const id = name => protocol >= V1_21 ? REGISTRY.indexOf(name) : data.enchantmentsByName[name].id
  const levels = all => ({
    enchantments: Object.entries(all).map(([name, level]) => ({ id: id(name), level })),
    showTooltip: true,
    showInTooltip: true
  })
  return [
    [slot('diamond_pickaxe', { damage: PICKAXE.damage, enchantments: levels(PICKAXE.enchantments) }), PICKAXE],
    [slot('enchanted_book', { stored_enchantments: levels(BOOK.stored) }), BOOK],
    [slot('bow', { unbreakable: true }), { unbreakable: true }],
    [slot('stick'), {}]
  ]
}

/**
 * Each result costs 10 emeralds, less 3 for reputation and plus 4 for demand. Every second one also
 * costs 2 books, and is sold out.
 *
 * @param {string} version
 * @param {number} protocol
 * @param {object[]} results
 */
function tradeList (version, protocol, results) {
  const [data, Item] = [minecraftData(version), itemLoader(version)]
  const cost = (name, itemCount) => {
    const itemId = data.itemsByName[name].id
    if (protocol < V1_20_5) return Item.toNotch(new Item(itemId, itemCount))
    return { itemId, itemCount, addedComponentCount: 1, components: [{ type: 'repair_cost', data: 3 }] }
  }
  const nothing = protocol >= V1_19 && protocol < V1_20_5 ? Item.toNotch(null) : undefined
  const trades = results.map((outputItem, index) => ({
    inputItem1: cost('emerald', 10),
    inputItem2: index % 2 ? cost('book', 2) : nothing,
    outputItem,
    tradeDisabled: index % 2 === 1,
    ...{ nbTradeUses: 1, maximumNbTradeUses: 12, xp: 5, specialPrice: -3, priceMultiplier: 0.2, demand: 2 }
  }))
  return { windowId: 7, trades, villagerLevel: 1, experience: 0, isRegularVillager: true, canRestock: true }
}

/** @param {Buffer} packet */
const bodyOf = packet => [...packet.subarray(packet.findIndex(byte => byte < 0x80) + 1)]

const sessions = RELEASES.map(version => {
  const protocol = minecraftData(version).version.version
  const write = (state, name, params) =>
    bodyOf(createSerializer({ state, isServer: true, version }).createPacketBuffer({ name, params }))
  const entries = REGISTRY.map(name => ({ key: `minecraft:${name}` }))
  const registry = protocol >= V1_21 ? write('configuration', 'registry_data', { id: 'minecraft:enchantment', entries }) : null
  const stacks = (protocol >= V1_20_5 ? withComponents : withNbt)(version, protocol)
  const cases = stacks.map(([item, expected]) =>
    [write('play', 'set_slot', { windowId: 0, stateId: 1, slot: HAND, item }), { ...PLAIN, ...expected }])
  const trades = protocol >= V1_14 ? write('play', 'trade_list', tradeList(version, protocol, stacks.map(([item]) => item))) : null
  return { protocol, registry, cases, trades }
})
fs.writeFileSync(path.join(process.argv[2], 'inventory-details.json'), JSON.stringify(sessions))
console.log(`inventory-details: ${sessions.length} releases`)
