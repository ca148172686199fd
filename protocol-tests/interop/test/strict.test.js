import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import minecraftData from 'minecraft-data'
import itemLoader from 'prismarine-item'
import { connectClient } from '../lib/clients.js'
import { NO_MINESTOM, tapBodies, useMinestom } from '../lib/minestom.js'
import { death, frozenTime, joinGame, teleport, vitals } from '../lib/packets.js'
import { SAYS } from '../lib/phrases.js'
import { startProxy } from '../lib/proxy.js'
import { protocolOf, since } from '../lib/releases.js'
import { startScriptedServer } from '../lib/scripted-server.js'
import { flatten } from '../lib/text.js'

/** Each side of every change to a click, a hover or a sound. */
const RELEASES = [
  '1.8.8', '1.9.4', '1.10.2', '1.12.2', '1.13', '1.15.2', '1.16', '1.18.2',
  '1.19', '1.19.2', '1.19.3', '1.20.2', '1.20.4', '1.21.4', '1.21.5', '26.1'
]
/** One for each way to name a sound. */
const URGENT_RELEASES = ['1.8.8', '1.12.2', '26.1']
const DIALOG_RELEASES = ['1.21.6', '26.1']

const HERE = { x: -1234.5, y: 71, z: 567.25 }
/** The last is as long as a chat line of 1.8 allows. */
const ODD_NAMES = ['🐼 farm', '"a" \\ \'b\'', '铁矿', '$(text) %s {x}', '🐼'.repeat(41)]

async function play (t, release, options) {
  const backend = await startScriptedServer(t, release, { onJoin: [joinGame(release)] })
  const proxy = await startProxy(t, { backend, panda: { colors: { item: '#12ABEF' } } })
  const player = connectClient(t, proxy, release, options)
  const packets = tapBodies(player.client)
  await backend.deliver(player, teleport(release, HERE), frozenTime(release, 6000))
  return { backend, player, packets }
}

/** Makes a reminder fall due. */
async function ring ({ backend, player }) {
  await player.ask('/panda remind sunset sleep', /sleep/)
  await backend.deliver(player, frozenTime(player.release, 14_000))
}

function findSound (packets) {
  return packets.find('sound', ({ name }) => name.endsWith('sound_effect'))
}

/** The player fails a test on bytes that are left over. */
async function assertSound ({ player: { release }, packets }, note, pitch) {
  const { data } = await findSound(packets)
  const name = data.soundName ?? data.sound.data.soundName
  const prefix = since(release, '1.13') ? 'minecraft:block.note_block' : since(release, '1.9') ? 'block.note' : 'note'
  assert.equal(name, `${prefix}.${note}`)
  const { soundsByName } = minecraftData(release)
  if (soundsByName) assert.ok(soundsByName[name.replace('minecraft:', '')], `${release} has no ${name}`)
  assert.deepEqual([data.x, data.y, data.z], [HERE.x * 8, HERE.y * 8, HERE.z * 8])
  assert.equal(data.volume, Math.fround(0.4))
  assert.equal(data.pitch, since(release, '1.10') ? Math.fround(pitch) : Math.floor(pitch * 63))
  if (since(release, '1.9')) assert.match(String(data.soundCategory), /^(7|player)$/)
}

/** What the game's codecs demand of a click, beyond what Minestom and Adventure do. */
function assertAllowed (release, { action, value, command = value, url = value }) {
  if (action === 'open_url') return assert.match(url, /^https?:\/\/[\w.~:/?#@!$&'()*+,;=%-]+$/)
  assert.match(command, /^\/[^\p{Cc}§]*$/u)
  assert.ok(command.length <= (since(release, '1.11') ? 256 : 100), command)
}

describe('strict readers', { concurrency: 2 }, () => {
  describe('minecraft-protocol reads the sound of an urgent notice', { concurrency: true }, () => {
    for (const release of URGENT_RELEASES) {
      it(release, async (t) => {
        const game = await play(t, release)
        const Item = itemLoader(release)
        const pickaxe = new Item(minecraftData(release).itemsByName.diamond_pickaxe.id, 1)
        pickaxe.durabilityUsed = 1555
        if (!since(release, '1.13')) pickaxe.metadata = 1555
        if (since(release, '1.20.5')) pickaxe.components = [{ type: 'damage', data: 1555 }]
        const items = Array.from({ length: since(release, '1.9') ? 46 : 45 }, (_, slot) => Item.toNotch(slot === 36 ? pickaxe : null))
        await game.backend.deliver(game.player, ['window_items', { windowId: 0, stateId: 1, items, carriedItem: items[0] }])
        await assertSound(game, 'pling', 0.8)
      })
    }
  })

  describe('Minestom and Adventure', { skip: NO_MINESTOM, concurrency: 2 }, () => {
    const minestom = useMinestom()

    for (const release of RELEASES) {
      it(`read every click, hover and sound of ${release} (${protocolOf(release)})`, async (t) => {
        const game = await play(t, release)
        const { backend, player, packets } = game
        for (const name of ODD_NAMES) await player.ask(`/panda place save ${name}`, SAYS.saved)
        const cause = { translate: 'death.attack.player', with: [{ text: 'A' }, { text: 'B' }] }
        await backend.deliver(player, vitals(20, 20), vitals(0, 20), death(release, cause))
        await player.ask('/panda death', /Cause/)
        for (const request of ['help', 'settings', 'place list', 'recipe bucket', 'about stick']) {
          player.type(`/panda ${request}`)
        }
        await player.chat.find('a link', ({ component }) => JSON.stringify(component).includes('open_url'))
        await ring(game)

        await assertSound(game, 'harp', 1.5)
        if (since(release, '1.19.3')) {
          assert.deepEqual(
            await minestom.readSound((await findSound(packets)).body),
            { name: 'minecraft:block.note_block.harp', source: 'PLAYER', ...HERE, volume: 0.4, pitch: 1.5 }
          )
        }

        const lines = packets.items.filter(({ name }) => name === 'chat' || name === 'system_chat')
        const parts = flatten(await Promise.all(lines.map((line) => minestom.readText(release, line))))
        const events = (kind) => parts.flatMap((part) => part[since(release, '1.21.5') ? `${kind}_event` : `${kind}Event`] ?? [])
        const actions = (kind) => new Set(events(kind).map(({ action }) => action))
        assert.deepEqual(actions('click'), new Set(['run_command', 'suggest_command', 'open_url']))
        assert.deepEqual(actions('hover'), new Set(['show_text']))
        for (const click of events('click')) assertAllowed(release, click)
      })
    }

    async function playWithDialogs (t, release, options) {
      const game = await play(t, release, options)
      const { backend, player, packets } = game
      const arrived = tapBodies(await backend.connectionOf(player))
      const [id] = player.client.serializer.createPacketBuffer({ name: 'custom_click_action', params: { id: 'a:b' } })
      const send = (body) => player.client.writeRaw(Buffer.concat([Buffer.of(id), body]))
      async function opened (act) {
        const from = packets.items.length
        await act()
        const { body } = await packets.find('dialog', ({ name }) => name === 'show_dialog', from)
        const dialog = await minestom.readDialog(body)
        assertWithinLimits(dialog)
        const buttonSaying = (words) => dialog.actions.findIndex(({ action }) => (action.payload ?? action.additions).words === words)
        return { ...dialog, press: async (words, entered) => send(await minestom.press(body, buttonSaying(words), entered)) }
      }
      async function answers () {
        await backend.transcript(player)
        return arrived.items.filter(({ name }) => name === 'custom_click_action').map(({ body }) => body)
      }
      async function reply (act, pattern) {
        const from = player.chat.items.length
        await act()
        return player.hears(pattern, from)
      }
      return { ...game, send, opened, answers, reply, menu: () => opened(() => player.type('/panda menu')) }
    }

    for (const release of DIALOG_RELEASES) {
      for (const [locale, ask] of [['en_us', /Ask/], ['zh_cn', /\p{Script=Han}/u]]) {
        it(`read each dialog of ${release} in ${locale}`, async (t) => {
          const { player, opened, menu } = await playWithDialogs(t, release, { locale })
          const guided = ({ actions }) => actions.flatMap(({ action }) => action.payload?.words.match(/^guide to (.*)/)?.[1] ?? [])
          const bare = await menu()
          assert.match(bare.actions[0].label.text, ask)
          assert.deepEqual([bare.body, guided(bare)], [undefined, []])

          await player.ask('/panda goal torch 8', /8/)
          assert.equal((await menu()).body.length, 1)
          for (const name of ODD_NAMES) await player.ask(`/panda place save ${name}`, /567/)
          const full = await menu()
          assert.deepEqual(new Set(guided(full)), new Set(ODD_NAMES))

          const settings = await opened(() => full.press('menu settings'))
          assert.ok(settings.inputs.length > 3 && settings.inputs.every(({ initial }) => initial === 1))
        })
      }

      it(`write answers that Panda acts on and keeps from a backend of ${release}`, async (t) => {
        const { player, opened, menu, reply, answers } = await playWithDialogs(t, release)
        await player.ask('/panda place save 🐼 farm 300 70 -1', SAYS.saved)
        const dialog = await menu()
        await reply(() => dialog.press('guide to 🐼 farm'), /farm: follow/)
        await reply(() => dialog.press('', { text: 'how do I craft a bucket' }), /Iron Ingot/)
        // Its length takes two bytes.
        await reply(() => dialog.press('', { text: `note ${'铁'.repeat(60)}` }), /铁{60}/)

        const settings = await opened(() => dialog.press('menu settings'))
        await reply(() => settings.press('settings', { switch_sound: false, switch_locator_bar: false }), SAYS.saved)
        const { inputs } = await opened(() => dialog.press('menu settings'))
        assert.deepEqual(inputs.filter(({ initial }) => !initial).map(({ key }) => key), ['switch_sound', 'switch_locator_bar'])
        assert.deepEqual(await answers(), [])
      })

      it(`write a backend's dialog and its answers, which pass untouched on ${release}`, async (t) => {
        const { backend, player, packets, send, answers } = await playWithDialogs(t, release)
        const own = await minestom.writeDialog('{type: "minecraft:notice", title: "Rules 🐼", action: {label: "OK", action: {type: "minecraft:custom", id: "server:agree"}}}')
        const ids = minecraftData(release).protocol.play.toClient.types.packet[1][0].type[1].mappings
        const id = Number(Object.keys(ids).find((key) => ids[key] === 'show_dialog'))
        await backend.deliver(player, Buffer.concat([Buffer.of(id | 0x80, id >> 7), own]))
        assert.deepEqual((await packets.find('dialog', ({ name }) => name === 'show_dialog')).body, own)

        const others = ['server:agree', 'panda-proxy:say/more', 'minecraft:say']
        const sent = await Promise.all(others.map((other) => minestom.writeAnswer(other, '{words: "place save forged"}')))
        sent.forEach(send)
        assert.deepEqual(await answers(), sent)
        assert.doesNotMatch((await player.ask('/panda place list', /places/)).text, /forged/)
      })
    }

    it('refuse what the game would', async () => {
      const tamper = (body, from, to) => Buffer.from(body.toString('latin1').replace(from, to), 'latin1')
      const body = await minestom.writeDialog('{type: "minecraft:multi_action", title: "T", actions: [{label: "L", action: {type: "minecraft:custom", id: "a:b"}}]}')
      await minestom.readDialog(body)
      for (const bad of [tamper(body, 'label', 'lobel'), tamper(body, 'custom', 'costum'), tamper(body, 'a:b', 'A B'), Buffer.concat([body, Buffer.of(0)])]) {
        await assert.rejects(minestom.readDialog(bad))
      }
      const hover = (field) => ({ data: { message: JSON.stringify({ text: 'a', hoverEvent: { action: 'show_text', [field]: { text: 'b' } } }) } })
      await minestom.readText('1.15.2', hover('value'))
      await assert.rejects(minestom.readText('1.15.2', hover('contents')))
    })
  })
})

/** What the game's codecs demand of a dialog, beyond what Minestom's do. */
function assertWithinLimits ({ actions, body = [], inputs }) {
  assert.notEqual(actions.length, 0)
  for (const { width = 1 } of [...actions, ...body, ...inputs]) assert.ok(width >= 1 && width <= 1024)
  for (const { key, max_length: length = 1, initial } of inputs) {
    assert.match(key, /^\w+$/)
    assert.ok(length > 0 && (typeof initial !== 'string' || initial.length <= length))
  }
}
