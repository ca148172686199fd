import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { connectClient } from '../lib/clients.js'
import { startModel } from '../lib/model.js'
import { encodeText, joinGame, systemChat } from '../lib/packets.js'
import { FOR_THE_MODEL } from '../lib/phrases.js'
import { startProxy } from '../lib/proxy.js'
import { ASSISTED_RELEASES, since } from '../lib/releases.js'
import { startScriptedServer } from '../lib/scripted-server.js'

/** Each shows a balance of 1234.5 in one way that plugins use. */
const WAYS = {
  async sidebar ({ release, backend, player }) {
    const text = (content) => since(release, '1.13') ? encodeText(release, { text: content }) : content
    const rule = since(release, '1.21.5') && !since(release, '1.21.6') ? 0 : 'always'
    await backend.deliver(
      player,
      ['scoreboard_objective', { name: 'side', action: 0, displayText: text('Server'), type: since(release, '1.13') ? 0 : 'integer' }],
      ['scoreboard_display_objective', { position: 1, name: 'side' }],
      [since(release, '1.9') ? 'teams' : 'scoreboard_team', {
        team: 'row1',
        mode: since(release, '1.21.6') ? 'add' : 0,
        name: text(''),
        friendlyFire: 0,
        flags: {},
        nameTagVisibility: rule,
        collisionRule: rule,
        formatting: 21,
        color: -1,
        prefix: text('§7Money: '),
        suffix: text('1.234,50€'),
        players: ['§a§r']
      }],
      ['scoreboard_score', { itemName: '§a§r', action: 0, scoreName: 'side', value: 7 }]
    )
  },

  async 'tab list' ({ release, backend, player }) {
    const footer = encodeText(release, { text: 'Online: 3\n', extra: [{ text: '§6Balance: ' }, { text: '$1,234.50' }] })
    await backend.deliver(player, ['playerlist_header', { header: encodeText(release, { text: 'Welcome' }), footer }])
  },

  async 'balance command' ({ release, backend, player }) {
    player.type('/bal')
    await backend.hears(player, '/bal')
    await backend.deliver(player, systemChat(release, '<Player2> Balance: $9'), systemChat(release, '§aBalance:§c $1,234.50'))
  }
}

describe('economy_balance, from packets that minecraft-protocol wrote', { concurrency: 3 }, () => {
  for (const release of ['1.8.8', '1.12.2', '1.13.2', '1.16.5', '1.19', ...ASSISTED_RELEASES]) {
    for (const [source, show] of Object.entries(WAYS)) {
      it(`${release}: ${source}`, async (t) => {
        const model = await startModel(t, { calls: [['economy_balance']], answer: 'Counted.' })
        const backend = await startScriptedServer(t, release, { onJoin: [joinGame(release)] })
        const player = connectClient(t, await startProxy(t, { backend, model }), release)
        await player.receives('login')

        await show({ release, backend, player })
        await player.ask(FOR_THE_MODEL, /Counted/)

        const result = JSON.parse(await model.resultOf('economy_balance'))
        assert.deepEqual([result.amount, result.source], [1234.5, source], JSON.stringify(result))
      })
    }
  }
})
