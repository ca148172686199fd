import { smallTree } from './command-tree.js'
import { frozenTime, joinGame, operatorLevel, teleport, vitals } from './packets.js'
import { startScriptedServer } from './scripted-server.js'
import { stoneFloor } from './terrain.js'

/**
 * A scripted server that sends enough for mineflayer to play: each player joins as a well-fed
 * operator, in the morning, on a stone floor at the origin.
 *
 * @param {import('node:test').TestContext} t
 * @param {string} release
 */
export function startFlatWorld (t, release) {
  return startScriptedServer(t, release, {
    onJoin: [
      joinGame(release),
      operatorLevel(2),
      ['declare_commands', smallTree()],
      frozenTime(release, 1000),
      ...stoneFloor(release, 63),
      teleport(release, { x: 0.5, y: 64, z: 0.5 }),
      vitals(20, 20)
    ]
  })
}
