import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { connectClient } from '../lib/clients.js'
import { assertGrafted, smallTree } from '../lib/command-tree.js'
import {
  PLAYER_ID, changeGameMode, death, frozenTime, joinGame, operatorLevel, respawn, spawnPointSet, teleport, vitals
} from '../lib/packets.js'
import { SAYS } from '../lib/phrases.js'
import { ALLOW_EXECUTION, startProxy } from '../lib/proxy.js'
import { ASSISTED_RELEASES, OLD_RELEASES, protocolOf, since } from '../lib/releases.js'
import { startScriptedServer } from '../lib/scripted-server.js'
import { assertStatus } from '../lib/status.js'
import { confirmSpawn } from '../lib/story.js'
import { flatten, parseLine, wireBytes } from '../lib/text.js'

/** The checks that need something which older releases lack. */
const FIRST_RELEASES = { '/panda is grafted onto the command tree': '1.13' }

const CHECKS = {
  async 'status reports what the server sent' ({ release, backend, player }) {
    await backend.deliver(
      player,
      teleport(release, { x: -1234.5, y: 71, z: 567.25 }),
      vitals(13, 17),
      frozenTime(release, 3 * 24000 + 6000),
      operatorLevel(3),
      operatorLevel(1, PLAYER_ID + 1)
    )
    await assertStatus(player, {
      health: 13,
      food: 17,
      position: [-1235, 71, 567],
      dimension: 'minecraft:overworld',
      gameMode: 'adventure',
      clock: '12:00',
      operatorLevel: since(release, '1.9') ? 3 : undefined
    })

    await backend.deliver(player, respawn(release, { dimension: 'minecraft:the_nether', gameMode: 'creative' }))
    await assertStatus(player, { dimension: 'minecraft:the_nether', gameMode: 'creative' })

    await backend.deliver(player, changeGameMode(release, 'spectator'))
    await assertStatus(player, { gameMode: 'spectator' })
  },

  async "status follows the player's own moves" ({ release, backend, player }) {
    await backend.deliver(player, teleport(release, { x: 0.5, y: 64, z: 0.5 }))
    const onGround = { onGround: true, flags: { onGround: true } }
    if (since(release, '1.9')) player.client.write('teleport_confirm', { teleportId: 1 })
    player.client.write('position_look', { x: 0.5, y: 64, z: 0.5, yaw: 0, pitch: 0, ...onGround })

    player.client.write('position_look', { x: 1.5, y: 64, z: -2.5, yaw: 90, pitch: 10, ...onGround })
    await assertStatus(player, { position: [1, 64, -3] })

    player.client.write('position', { x: 2.5, y: 65, z: -3.5, ...onGround })
    await assertStatus(player, { position: [2, 65, -4] })
  },

  async 'the goal bar and the action bar can be read' ({ release, backend, player }) {
    const bar = (action) => player.packets.find('bar', ({ name, data }) => name === 'boss_bar' && data.action === action)
    await player.ask('/panda goal torch 16', SAYS.saved)
    const added = since(release, '1.9') && (await bar(0)).data
    const title = added ? parseLine(release, added.title) : await player.actionBar.find('goal', Boolean)
    assert.match(title.text, /^Goal: 16 × Torch/)
    player.type('/panda goal clear')
    if (added) assert.equal((await bar(1)).data.entityUUID, added.entityUUID)

    await backend.deliver(player, teleport(release, { x: 0.5, y: 64, z: 0.5 }))
    await player.ask('/panda home set', SAYS.saved)
    player.type('/panda guide home')
    await player.actionBar.find('arrival', ({ text }) => text === 'Home: you have arrived.')
  },

  async 'a bed sets home, and /sethome offers a place of its name' ({ release, backend, player }) {
    await backend.deliver(player, teleport(release, { x: 0.5, y: 64, z: 0.5 }))
    await player.hears(SAYS.greeting)
    const cursor = { cursorX: 0, cursorY: 0, cursorZ: 0, insideBlock: false, worldBorderHit: false, heldItem: { blockId: -1 } }
    const hand = since(release, '26.1') ? 'main_hand' : 0
    player.client.write('block_place', { hand, location: { x: -3, y: 64, z: 2 }, direction: 1, ...cursor, sequence: 1 })
    await backend.transcript(player)
    await backend.deliver(player, spawnPointSet(release))
    await player.ask('/panda home', /Home: .* at -3, 64, 2/)

    const button = await player.button(/Confirm/, player.type('/sethome base'))
    await player.hears(/Saved "base" at 0, 64, 0/, player.click(button))
    await backend.hears(player, '/sethome base')
  },

  async 'a Chinese client is answered in Chinese' ({ join }) {
    const player = await join({ username: 'Player2', locale: 'zh_cn' })

    // The greeting waits only so long for the locale, so on a busy machine it may be English.
    await player.hears(/\/panda help/)
    await player.ask('/panda quiet', SAYS.quietInChinese)
  },

  async 'a death is remembered with its place and message' ({ release, backend, player }) {
    const message = {
      translate: 'death.attack.mob',
      with: [{ text: 'Player1' }, { translate: since(release, '1.13') ? 'entity.minecraft.zombie' : 'entity.Zombie.name' }]
    }
    const sentence = 'Player1 was slain by Zombie'
    const killed = since(release, '1.9') ? death(release, message) : ['combat_event', { ...death(release, message)[1], message: sentence }]
    await backend.deliver(player, teleport(release, { x: 88.5, y: -12, z: -301.5 }), vitals(20, 20))
    await backend.deliver(player, killed, vitals(0, 20))
    await backend.deliver(player, respawn(release), teleport(release, { x: 0.5, y: 64, z: 0.5 }), vitals(20, 20))

    const asked = player.type('/panda death')
    await player.hears(/88, -12, -302/, asked)
    const { component } = await player.hears(new RegExp(sentence), asked)
    // Only a translation key lets each client word it in its own language.
    assert.equal(flatten(component).some((part) => part.translate === message.translate), since(release, '1.9'))
  },

  async 'a place name keeps its emoji' ({ release, backend, player }) {
    const name = 'Bamboo 竹林 🐼'
    await backend.deliver(player, teleport(release, { x: 0.5, y: 64, z: 0.5 }))

    const saved = await player.ask(`/panda place save ${name}`, /Bamboo 竹林/)
    const listed = await player.ask('/panda place list', /Bamboo 竹林/)

    for (const { packet } of [saved, listed]) {
      assert.ok(packet.includes(wireBytes(release, name)), packet.toString('hex'))
    }
  },

  async '/panda is grafted onto the command tree' ({ backend, player }) {
    await backend.deliver(player, ['declare_commands', smallTree()])

    assertGrafted(await player.receives('declare_commands'), smallTree())
  },

  async "/panda is completed by the proxy, and the server's commands by the server" ({ release, backend, player }) {
    await backend.deliver(player, teleport(release, { x: 0.5, y: 64, z: 0.5 }), ...commands(release))
    await player.ask('/panda place save old iron mine', SAYS.saved)
    const connection = await backend.connectionOf(player)
    const requests = []
    connection.on('tab_complete', ({ transactionId, text }) => {
      requests.push(text)
      const matches = since(release, '1.13') ? [{ match: 'Player2' }] : [text.includes(' ') ? 'Player2' : '/pardon']
      connection.write('tab_complete', { transactionId, start: 5, length: 2, matches })
    })

    assert.deepEqual(await player.complete('/panda qu'), ['/panda quiet'])
    assert.deepEqual(await player.complete('/panda place sa'), ['/panda place save'])
    assert.deepEqual(await player.complete('/msg Pl'), ['/msg Player2'])
    assert.deepEqual(await player.complete('/panda guide old i'), ['/panda guide old iron mine'])
    assert.deepEqual(requests, ['/msg Pl'])
    if (!since(release, '1.13')) {
      assert.deepEqual(await player.complete('/pa'), ['/pardon', '/panda'])
      assert.deepEqual(await player.complete('/par'), ['/pardon'])
    }
  },

  async 'a confirmed command is replayed once' ({ release, backend, player }) {
    await backend.deliver(player, operatorLevel(2), ...commands(release))

    const { name, data } = await confirmSpawn(player, backend)

    assert.equal(name, since(release, '1.19') ? 'chat_command' : 'chat')
    if (since(release, '1.19') && !since(release, '1.20.5')) {
      assert.deepEqual(data.argumentSignatures, [])
      // The game kicks for a timestamp older than the one before it.
      const stamped = backend.received.items.filter((packet) => packet.player === player.name && packet.data.timestamp)
      const times = stamped.map((packet) => BigInt(packet.data.timestamp))
      assert.ok(stamped.length > 1)
      assert.deepEqual(times, times.toSorted((a, b) => Number(a - b)))
    }
  }
}

describe('minecraft-protocol as client and server', { concurrency: 3 }, () => {
  it('covers every protocol from 763 to 775', () => {
    assert.deepEqual(ASSISTED_RELEASES.map(protocolOf), Array.from({ length: 13 }, (_, index) => 763 + index))
  })

  for (const release of [...OLD_RELEASES, ...ASSISTED_RELEASES]) {
    it(`${release} (${protocolOf(release)})`, { concurrency: true }, async (t) => {
      const backend = await startScriptedServer(t, release, { onJoin: [joinGame(release, { gameMode: 'adventure' })] })
      const proxy = await startProxy(t, { backend, panda: ALLOW_EXECUTION, permissions: { 'pandagpt.actions': 'everyone' } })
      const checks = Object.entries(CHECKS).filter(([name]) => since(release, FIRST_RELEASES[name] ?? '1.8.8'))

      await Promise.all(checks.map(([name, check], number) => t.test(name, async (subtest) => {
        async function join (options) {
          const player = connectClient(subtest, proxy, release, { username: `Player1${number}`, ...options })
          await backend.deliver(player)
          return player
        }
        await check({ release, backend, join, player: await join() })
      })))
    })
  }
})

function commands (release) {
  return since(release, '1.13') ? [['declare_commands', smallTree()]] : []
}
