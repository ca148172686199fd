// flying-squid opens every chest empty, and has no villagers. This plugin gives it both, with
// prismarine-windows working out each click on the server's side.

import { randomUUID } from 'node:crypto'
import blockLoader from 'prismarine-block'
import itemLoader from 'prismarine-item'
import nbt from 'prismarine-nbt'
import windowsLoader from 'prismarine-windows'
import { Vec3 } from 'vec3'
import { since } from './releases.js'

const VILLAGER = 9000
const PLAYER_SLOTS = 36

/**
 * @typedef {[string, number] | null} Pile An item's name and count.
 *
 * @typedef {object} Container
 * @property {string} block
 * @property {[[number, number, number], object?][]} halves Each block, with its properties from 1.13.
 * @property {object} title A text component.
 * @property {Pile[]} slots
 * @property {boolean} [isMenu] A plugin answers the click, so the lid stays down.
 */

/**
 * @param {any} server
 * @param {string} release
 * @returns {Record<string, (message: any) => unknown>} Actions for the test to call.
 */
export function addStorage (server, release) {
  const { registry } = server
  const [Block, Item, windows] = [blockLoader(registry), itemLoader(registry), windowsLoader(registry)]
  const containers = new Map()
  const item = (pile) => pile && new Item(registry.itemsByName[pile[0]].id, pile[1], 0)
  let [windowId, trades] = [0, []]

  function open (player, [type, oldType], title, slots) {
    const window = windows.createWindow(++windowId, since(release, '1.14') ? type : oldType, '', slots.length)
    const all = [...slots, ...player.carried]
    all.forEach((stack, index) => window.updateSlot(index, stack))
    const fields = Object.entries(title).map(([name, value]) => [name, nbt.string(value)])
    const windowTitle = since(release, '1.20.3') ? nbt.comp(Object.fromEntries(fields)) : JSON.stringify(title)
    const inventoryType = since(release, '1.14') ? windows.windows[type].type : oldType
    player._client.write('open_window', { windowId, inventoryType, windowTitle, slotCount: slots.length })
    player._client.write('window_items', { windowId, stateId: 1, items: all.map((it) => Item.toNotch(it)), carriedItem: Item.toNotch(null) })
    return window
  }

  function openContainer (player, container) {
    const { block, halves, title, slots, isMenu } = container
    const isBox = block.endsWith('shulker_box')
    const types = isBox ? ['minecraft:shulker_box', 'minecraft:shulker_box'] : [`minecraft:generic_9x${slots.length / 9}`, 'minecraft:chest']
    player.visit = { container, window: open(player, types, title, slots) }
    for (const [[x, y, z]] of isMenu ? [] : halves) {
      player._client.write('block_action', { location: { x, y, z }, byte1: 1, byte2: 1, blockId: registry.blocksByName[block].id })
    }
  }

  function openVillager (player) {
    const key = since(release, '1.13') ? 'entity.minecraft.villager.librarian' : 'entity.Villager.librarian'
    open(player, ['minecraft:merchant', 'minecraft:villager'], { translate: key }, [null, null, null])
    if (since(release, '1.14')) {
      return player._client.write('trade_list', { windowId, trades, villagerLevel: 1, experience: 0, isRegularVillager: true, canRestock: true })
    }
    const write = (value, type) => player._client.serializer.proto.createPacketBuffer(type, value)
    const offer = (it) => [write(it.inputItem1, 'slot'), write(it.outputItem, 'slot'), Buffer.of(1), write(it.inputItem2, 'slot'), Buffer.of(0), write(0, 'i32'), write(12, 'i32')]
    const data = Buffer.concat([write(windowId, 'i32'), Buffer.of(trades.length), ...trades.flatMap(offer)])
    player._client.write('custom_payload', { channel: since(release, '1.13') ? 'minecraft:trader_list' : 'MC|TrList', data })
  }

  server.on('newPlayer', (player) => {
    const client = player._client
    player.carried = Array(PLAYER_SLOTS).fill(null)
    const [click] = client.listeners('window_click')
    client.removeAllListeners('window_click').on('window_click', (packet) => {
      if (player.visit?.window.id !== packet.windowId) return click?.(packet)
      const { window } = player.visit
      window.acceptClick({ ...packet, item: window.slots[packet.slot] })
      if (!since(release, '1.17')) client.write('transaction', { windowId: window.id, action: packet.action, accepted: true })
    })
    client.on('close_window', () => {
      if (!player.visit) return
      const { container, window } = player.visit
      container.slots = window.slots.slice(0, window.inventoryStart)
      player.carried = window.slots.slice(window.inventoryStart, window.inventoryEnd)
      player.visit = undefined
    })
    client.prependListener('use_entity', ({ target }) => target === VILLAGER && openVillager(player))
  })
  server.once('ready', () => {
    server.interactWithBlock = ({ block, player }) => {
      const container = containers.get(String(block.position))
      if (container) openContainer(player, container)
      return Boolean(container)
    }
  })

  return {
    /** @param {{ container: Container }} message */
    placeContainer ({ container }) {
      container.slots = container.slots.map(item)
      const { id, defaultState } = registry.blocksByName[container.block]
      for (const [point, properties] of container.halves) {
        const state = !since(release, '1.13') ? id << 4 | 2 : properties ? Block.fromProperties(id, { ...properties, waterlogged: false }, 0).stateId : defaultState
        containers.set(String(new Vec3(...point)), container)
        server.setBlock(server.overworld, new Vec3(...point), state)
      }
    },

    /** It sells a book of Mending, or of Sharpness before there was Mending, for 20 emeralds before demand. */
    showLibrarian ({ point }) {
      const book = item(['enchanted_book', 1])
      const name = since(release, '1.9') ? 'mending' : 'sharpness'
      let outputItem
      if (since(release, '1.20.6')) {
        const data = { enchantments: [{ id: registry.enchantmentsByName[name].id, level: 1 }], showInTooltip: true }
        outputItem = { ...Item.toNotch(book), addedComponentCount: 1, components: [{ type: 'stored_enchantments', data }] }
      } else {
        book.enchants = [{ name, lvl: 1 }]
        outputItem = Item.toNotch(book)
      }
      const [inputItem1, inputItem2] = [['emerald', 20], ['book', 1]].map((pile) => Item.toNotch(item(pile)))
      const terms = { tradeDisabled: false, nbTradeUses: 0, maximumNbTradeUses: 12, xp: 1, specialPrice: -5, priceMultiplier: 0.25, demand: 2 }
      trades = [{ inputItem1, inputItem2, outputItem, ...terms }]
      const [x, y, z] = point.map((axis) => since(release, '1.9') ? axis : axis * 32)
      const [uuid, type] = [randomUUID(), (registry.entitiesByName.villager ?? registry.entitiesByName.Villager).id]
      const still = { yaw: 0, pitch: 0, headPitch: 0, objectData: 0, velocity: { x: 0, y: 0, z: 0 }, metadata: [] }
      const packet = since(release, '1.19') ? 'spawn_entity' : 'spawn_entity_living'
      server._writeAll(packet, { entityId: VILLAGER, objectUUID: uuid, entityUUID: uuid, type, x, y, z, ...still })
    }
  }
}
