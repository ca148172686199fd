// mineflayer is given items, clicks and drops on a scripted server that echoes nothing. Each step
// is recorded with its packets in both directions and mineflayer's inventory after it.
'use strict'

const { once } = require('node:events')
const fs = require('node:fs')
const path = require('node:path')
const minecraftData = require('minecraft-data')
const { createServer } = require('minecraft-protocol')
const mineflayer = require('mineflayer')
const nbt = require('prismarine-nbt')

/** One for each way of writing a stack, a click or a window's id. */
const RELEASES = [
  '1.8.8', '1.9.4', '1.12.2', '1.13.2', '1.14.4', '1.16.5', '1.17.1', '1.18.2', '1.19.2',
  '1.20.1', '1.20.4', '1.21.1', '1.21.4', '1.21.5', '26.1'
]
const STEPS = 600
const ITEMS = ['stone', 'oak_log', 'torch', 'ender_pearl', 'iron_pickaxe']
/** Before 1.13, two kinds of one item stand in for the log. */
const OLD_ITEMS = [['stone', 0], ['stone', 3], ['torch', 0], ['ender_pearl', 0], ['iron_pickaxe', 7]]
/** prismarine-windows has the crafter, the lectern and the smithing table wrong. */
const WINDOWS = ['generic_9x1', 'generic_9x3', 'generic_9x6', 'generic_3x3', 'hopper', 'shulker_box', 'furnace', 'brewing_stand', 'stonecutter']
/** Before 1.17 only these take anything, so only their clicks can be worked out. */
const PLAIN_WINDOWS = WINDOWS.slice(0, 5)
const NAMED_WINDOWS = [['chest', 27], ['container', 54], ['dispenser', 9], ['hopper', 5]]
const OLD_LOGIN = {
  entityId: 1, gameMode: 0, dimension: 0, difficulty: 1, maxPlayers: 1, levelType: 'flat', viewDistance: 2, reducedDebugInfo: false
}
const OUTSIDE = -999
const [PICK_UP, QUICK_MOVE, SWAP, THROW] = [0, 1, 2, 4]
const [DROP_STACK, DROP_ONE] = [3, 4]

let seed = 1
/** @param {number} n */
const below = n => (seed = seed * 48271 % 2147483647) % n
/** @template T @param {T[]} list */
const pick = list => list[below(list.length)]
/** @returns {[number, number, number] | null} The item's number, count and damage value. */
const stack = item => item ? [item.type, item.count, item.metadata ?? 0] : null

/**
 * What a step can do, by name.
 * @param {import('mineflayer').Bot} bot
 * @param {import('minecraft-protocol').Client} peer The server's end of the connection.
 */
function actions (bot, peer) {
  const Item = require('prismarine-item')(bot.registry)
  const { windows } = require('prismarine-windows')(bot.version)
  const current = () => bot.currentWindow ?? bot.inventory
  // mineflayer waits for the server after a click in the crafting grid.
  const anySlot = () => bot.currentWindow ? below(current().inventoryEnd) : 9 + below(36)
  const clickWithEmptyCursor = (button, mode, slot = anySlot()) => {
    return current().selectedItem || !current().slots[slot] || bot.clickWindow(slot, button, mode)
  }
  const before = version => bot.registry.version['<'](version)
  const edited = new Set()
  let windowId = 0

  function item () {
    if (below(4) === 0) return null
    const [name, damage] = before('1.13') ? pick(OLD_ITEMS) : [pick(ITEMS), 0]
    const { id, stackSize } = bot.registry.itemsByName[name]
    const made = new Item(id, 1 + below(stackSize), damage)
    if (stackSize === 1 && made.components) made.components.push({ type: 'damage', data: below(200) })
    else if (stackSize === 1) made.nbt = nbt.comp({ Damage: nbt.int(below(200)) })
    return made
  }

  function contents (id, slots) {
    const items = slots.map(each => Item.toNotch(each))
    peer.write('window_items', { windowId: id, stateId: 1, items, carriedItem: Item.toNotch(null) })
  }

  return {
    refresh () {
      if (bot.currentWindow || (before('1.17') && current().selectedItem)) return
      contents(0, bot.inventory.slots.map((_, i) => i < 5 ? null : item()))
    },
    give: () => peer.write('set_slot', { windowId: current().id, stateId: 1, slot: anySlot(), item: Item.toNotch(item()) }),
    giveByPlayerIndex () {
      if (bot.currentWindow || bot.registry.version['<']('1.21.2')) return
      peer.write('set_player_inventory', { slotId: below(41), contents: Item.toNotch(item()) })
    },
    click: () => bot.clickWindow(anySlot(), below(2), PICK_UP),
    // Before 1.17 the outcome is not sent, so these keep to the clicks that mineflayer plays as the game does.
    shiftClick () {
      if (!before('1.17')) return clickWithEmptyCursor(0, QUICK_MOVE)
      return clickWithEmptyCursor(0, QUICK_MOVE, bot.currentWindow ? below(current().inventoryStart) : 9 + below(26))
    },
    numberKey: () => (before('1.9') && bot.currentWindow) || clickWithEmptyCursor(below(9), SWAP),
    throwFromSlot: () => clickWithEmptyCursor(below(2), THROW),
    throwFromCursor: () => current().selectedItem && bot.clickWindow(OUTSIDE, below(2), PICK_UP),
    select: () => bot.setQuickBarSlot(below(9)),
    serverSelect: () => peer.write('held_item_slot', { slot: below(9) }),
    // mineflayer has no Q key, so here the script does what the game's client would.
    pressQ () {
      if (bot.currentWindow || !bot.heldItem) return
      const [held, status] = [bot.heldItem, pick([DROP_STACK, DROP_ONE, DROP_ONE])]
      bot._client.write('block_dig', { status, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 })
      if (status === DROP_STACK || --held.count === 0) bot.inventory.updateSlot(held.slot, null)
      if (before('1.17')) peer.write('set_slot', { windowId: 0, slot: 36 + bot.quickBarSlot, item: Item.toNotch(bot.heldItem) })
    },
    creative () {
      if (bot.currentWindow || !bot.supportFeature('noAckOnCreateSetSlotPacket')) return
      const { id } = bot.registry.itemsByName[pick(ITEMS)]
      const slot = anySlot()
      // mineflayer allows one edit of a slot without a wait.
      if (edited.has(slot)) return
      edited.add(slot)
      return bot.creative.setInventorySlot(slot, new Item(id, 1), 0)
    },
    async openOrClose () {
      if (current().selectedItem) await bot.clickWindow(OUTSIDE, 0, PICK_UP)
      if (bot.currentWindow) return bot.closeWindow(bot.currentWindow)
      const [name, slots] = before('1.14') ? pick(NAMED_WINDOWS) : [pick(before('1.17') ? PLAIN_WINDOWS : WINDOWS)]
      const { type, inventory } = slots ? { type: `minecraft:${name}`, inventory: { start: slots } } : windows[`minecraft:${name}`]
      const windowTitle = bot.registry.version['<']('1.20.3') ? '""' : nbt.string('')
      peer.write('open_window', { windowId: ++windowId, inventoryType: type, windowTitle, slotCount: slots })
      contents(windowId, [...Array.from({ length: inventory.start }, item), ...bot.inventory.slots.slice(9, 45)])
    }
  }
}

/** mineflayer copies the player's part of a window back only when it closes. */
function snapshot (bot) {
  const open = bot.currentWindow ?? bot.inventory
  const slots = Array.from({ length: 46 }, (_, i) => stack(bot.inventory.slots[i]))
  slots.splice(9, 36, ...open.slots.slice(open.inventoryStart, open.inventoryEnd).map(stack))
  return { slots, cursor: stack(open.selectedItem), held: slots[36 + bot.quickBarSlot] }
}

/** @param {string} version */
async function play (version) {
  const host = '127.0.0.1'
  const server = createServer({ host, port: 0, version, 'online-mode': false, keepAlive: false })
  await once(server, 'listening')
  const { port } = server.socketServer.address()
  const bot = mineflayer.createBot({ host, port, version, username: 'Bot', auth: 'offline', physicsEnabled: false })
  const [peer] = await once(server, 'playerJoin')
  peer.write('login', minecraftData(version).loginPacket ?? OLD_LOGIN)
  await once(bot, 'login')
  for (const end of [peer, bot._client]) end.socket.setNoDelay(true)

  if (bot.supportFeature('transactionPacketExists')) {
    peer.on('window_click', ({ windowId, action }) => peer.write('transaction', { windowId, action, accepted: true }))
  }

  let packets = []
  for (const [end, clientbound] of [[bot._client, true], [peer, false]]) {
    end.prependListener('packet', (_, { name }, __, whole) => {
      if (name !== 'keep_alive') packets.push({ clientbound, name, body: [...whole.subarray(1)] })
    })
  }
  const all = actions(bot, peer)
  const common = Object.keys(all).filter(name => name !== 'refresh')
  const steps = []
  for (let i = 0; i < STEPS; i++) {
    const action = i % 200 === 0 ? 'refresh' : pick([...common, 'click', 'click', 'give'])
    await all[action]()
    // Once the answer is here, each side has read all that the other sent.
    peer.write('keep_alive', { keepAliveId: i })
    await once(peer, 'keep_alive')
    if (packets.length > 0) steps.push({ action, packets, ...snapshot(bot) })
    packets = []
  }
  bot.end()
  server.close()
  return { protocol: bot.registry.version.version, steps }
}

async function main () {
  setTimeout(() => { throw new Error('the run did not finish') }, 300_000).unref()
  const runs = []
  for (const version of RELEASES) runs.push(await play(version))
  fs.writeFileSync(path.join(process.argv[2], 'inventory-play.json'), JSON.stringify(runs))
  console.log(`inventory-play: ${runs.flatMap(run => run.steps).length} steps on ${runs.length} releases`)
  // The libraries leave timers running.
  process.exit(0)
}

main()
