import assert from 'node:assert/strict'
import { once } from 'node:events'
import { describe, it } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { Vec3 } from 'vec3'
import { joinWithBot } from '../lib/bot.js'
import { startProxy } from '../lib/proxy.js'
import { since } from '../lib/releases.js'
import { startSquid } from '../lib/squid.js'

const ITEMS = ['cobblestone', 'torch', 'ender_pearl', 'iron_pickaxe']
const STACK_SIZES = { ender_pearl: 16, iron_pickaxe: 1 }
const VISITS = 12
const CLICKS = 15
const [PICK_UP, QUICK_MOVE, THROW] = [0, 1, 4]
/** Panda answers a player's searches no faster than this. */
const SEARCH_GAP = 260

describe('mineflayer in the chests of flying-squid', { concurrency: 3 }, () => {
  for (const release of ['1.8.8', '1.12.2', '1.13.2', '1.16.5', '1.18.2', '1.20.1', '1.21.4']) {
    it(`${release}: after a seeded run of clicks and a new login, Panda has what mineflayer last saw`, async (t) => {
      const below = random()
      const { squid, proxy, player } = await join(t, release)
      const containers = furniture(release, below)
      await place(squid, player, containers)

      const seen = new Map()
      for (let visit = 0; visit < VISITS; visit++) {
        const { halves, isMenu } = containers[visit % containers.length]
        const window = await player.bot.openBlock(player.bot.blockAt(new Vec3(...halves[visit % halves.length][0])))
        for (let count = 0; count < CLICKS && !isMenu; count++) await click(player.bot, window, below)
        if (window.selectedItem) await player.bot.clickWindow(-999, 0, PICK_UP)
        if (!isMenu) seen.set(halves[0][0].join(', '), window.slots.slice(0, window.inventoryStart).filter(Boolean))
        player.bot.closeWindow(window)
      }
      await player.complete('/panda hel')
      player.bot.quit()
      await once(player.bot, 'end')
      await proxy.log.find('the logout', (line) => /left/.test(line))

      const again = await joinWithBot(t, proxy, release)
      for (const name of ITEMS) {
        const count = (stacks) => stacks.filter((stack) => stack.name === name).reduce((sum, stack) => sum + stack.count, 0)
        const expected = [...seen].map(([at, stacks]) => [at, count(stacks)]).filter(([, total]) => total > 0)
        assert.ok(expected.length > 0, name)
        assert.deepEqual(await found(again, name), Object.fromEntries(expected), name)
      }
      await again.ask('/panda find diamond', /haven't seen Diamond/)
    })

    it(`${release}: a chest is found in plain words, led to, and forgotten once it is gone`, async (t) => {
      const { squid, player } = await join(t, release)
      const slots = [['iron_ingot', 64], ...Array(26).fill(null)]
      await place(squid, player, [{ block: 'chest', halves: [[[3, 5, 0]]], title: { translate: 'container.chest' }, slots }])
      player.bot.closeWindow(await player.bot.openBlock(player.bot.blockAt(new Vec3(3, 5, 0))))

      await player.ask('/panda recipe bucket', /64 × Iron Ingot more are in the Chest \(3 blocks east, at 3, 5, 0\)/)
      const from = player.type('/panda where did i put my iron')
      player.click(await player.button(/Guide/, from))
      await player.actionBar.find('the arrow', ({ text }) => /^Chest .* 3 blocks/.test(text))

      squid.run('setblock 3 5 0 air')
      await player.until('no chest', () => player.bot.blockAt(new Vec3(3, 5, 0)).name === 'air')
      // Panda looks at the containers at most every 50 ms.
      await sleep(200)
      await player.ask('/panda find iron_ingot', /haven't seen Iron Ingot/)
    })

    it(`${release}: a librarian's price is the one that mineflayer works out`, async (t) => {
      const { squid, player } = await join(t, release)
      squid.showLibrarian({ x: 0.5, y: 5, z: 3.5 })
      const librarian = () => Object.values(player.bot.entities).find((entity) => /villager/i.test(entity.name))
      await player.until('the librarian', librarian)

      const window = await player.bot.openVillager(librarian())
      player.bot.closeWindow(window)

      const enchantment = since(release, '1.9') ? 'Mending' : 'Sharpness I'
      const price = since(release, '1.14') ? 25 : 20
      // Its own sum does not know the form that prices have from 1.20.5.
      if (!since(release, '1.20.6')) assert.equal(window.trades[0].realPrice, price)
      const { text } = await player.ask(`/panda find ${enchantment.split(' ')[0]}`, /offered/)
      assert.ok(text.includes(`Librarian (3 blocks south, at 0, 5, 3) offered 1 × Enchanted Book (${enchantment}) for ${price} × Emerald + 1 × Book`), text)
    })
  }
})

async function join (t, release) {
  const squid = await startSquid(t, release)
  const proxy = await startProxy(t, { backend: squid })
  return { squid, proxy, player: await joinWithBot(t, proxy, release) }
}

function random () {
  let seed = 14
  return (limit) => (seed = seed * 48271 % 2147483647) % limit
}

/** A plain chest, a double one, one with a name, a plugin's menu, and a shulker box where there are any. */
function furniture (release, below) {
  const pile = () => {
    const name = ITEMS[below(ITEMS.length)]
    return below(3) === 0 ? null : [name, 1 + below(STACK_SIZES[name] ?? 64)]
  }
  const slots = (length) => Array.from({ length }, pile)
  const halves = [[[-1, 5, 3], { facing: 'north', type: 'left' }], [[0, 5, 3], { facing: 'north', type: 'right' }]]
  const box = { block: 'red_shulker_box', halves: [[[0, 5, -3]]], title: { translate: 'container.shulkerBox' }, slots: slots(27) }
  return [
    { block: 'chest', halves: [[[3, 5, 0]]], title: { translate: 'container.chest' }, slots: slots(27) },
    { block: 'chest', halves, title: { translate: 'container.chestDouble' }, slots: slots(54) },
    { block: 'trapped_chest', halves: [[[-3, 5, 0]]], title: { text: 'Odds and ends' }, slots: slots(27) },
    { block: 'chest', halves: [[[3, 5, -2]]], title: { text: 'Crate' }, slots: Array(27).fill(['diamond', 1]), isMenu: true },
    ...since(release, '1.11') ? [box] : []
  ]
}

async function place (squid, player, containers) {
  containers.forEach((container) => squid.placeContainer(container))
  const points = containers.flatMap(({ halves }) => halves.map(([point]) => new Vec3(...point)))
  await player.until('the containers', () => points.every((point) => player.bot.blockAt(point).name !== 'air'))
}

/** Before 1.17 the outcome is not sent, so this keeps to the clicks that mineflayer plays as the game does. */
function click (bot, window, below) {
  const [slot, own] = [below(window.inventoryEnd), below(window.inventoryStart)]
  const kind = window.selectedItem || !window.slots[own] ? 0 : below(4)
  if (kind < 2) return bot.clickWindow(slot, below(2), PICK_UP)
  return kind === 2 ? bot.clickWindow(own, 0, QUICK_MOVE) : bot.clickWindow(own, below(2), THROW)
}

/** The count of an item by each container's coordinates, as `find` gives them. */
async function found (player, name) {
  await sleep(SEARCH_GAP)
  const from = player.type(`/panda find ${name}`)
  await player.hears(/seen/, from)
  await player.ask('/panda note list', /no notes/)
  const rows = player.chat.items.slice(from).map(({ text }) => /(\d+) × .* at (-?\d+, \d+, -?\d+)\), seen/.exec(text))
  return Object.fromEntries(rows.filter(Boolean).map(([, count, at]) => [at, Number(count)]))
}
