import { randomUUID } from 'node:crypto'
import flyingSquid from 'flying-squid'
import { Vec3 } from 'vec3'
import { operatorLevel, respawn } from './packets.js'
import { since } from './releases.js'
import { addStorage } from './squid-storage.js'

const release = process.argv[2]
const SPAWN = new Vec3(0.5, 5, 0.5)

const server = flyingSquid.createMCServer({
  version: release,
  host: '127.0.0.1',
  port: 0,
  'online-mode': false,
  'everybody-op': true,
  'max-entities': 100,
  'view-distance': 2,
  'player-list-text': { header: { text: '' }, footer: { text: '' } },
  gameMode: 0,
  difficulty: 1,
  generation: { name: 'superflat', options: { seed: 1 } },
  plugins: {},
  logging: false,
  noConsoleOutput: true,
  // With a debug sink it lets an exception end the process instead of swallowing it.
  debug () {}
})
server.doDaylightCycle = false
server.getSpawnPoint = async () => SPAWN.clone()
// Its sound packets have an older release's layout, which a real client would disconnect on.
server.playSound = () => {}

/** Its login ends with a second teleport to spawn, which would undo anything done before that. */
const logins = []

const actions = {
  ...addStorage(server, release),
  run: ({ command }) => server.commands.use(command),
  setFood: ({ name, food }) => server.getPlayer(name).updateFood(food),
  spawn: ({ kind, point }) => showMob(kind, point),
  teleport: ({ name, point }) => teleport(server.getPlayer(name), new Vec3(...point))
}

server.commands.add({ base: 'spawn', action: (_, { player }) => teleport(player, SPAWN.clone()) })
server.on('newPlayer', (player) => {
  const client = player._client
  client.on('packet', (data, { name }) => process.send({ received: { player: client.username, name, data } }))
  // It tells even operators that their level is 0.
  if (since(release, '1.9')) player.on('spawned', () => client.write(...operatorLevel(4, player.id)))
  const login = player.login
  player.login = () => logins.push(login())
  ignoreStaleMoves(player)
  repairRespawn(player)
})
server.on('clientError', (_client, error) => console.error(error))
server.on('ready', () => process.send({ port: server.listeningPort }))

process.on('message', async (message) => {
  await Promise.all(logins)
  await actions[message.action](message)
})
process.on('disconnect', () => process.exit())

/** Its own mob spawning throws on these releases, so clients are only told that one is there. */
function showMob (kind, [x, y, z]) {
  const type = server.registry.entitiesByName[kind].id
  const still = { yaw: 0, pitch: 0, headPitch: 0, objectData: 0, velocity: { x: 0, y: 0, z: 0 } }
  server._writeAll('spawn_entity', { entityId: 10000 + type, objectUUID: randomUUID(), type, x, y, z, ...still })
}

/** Its own teleport sends no chunks to a player who is standing still. */
function teleport (player, position) {
  player.sendSelfPosition(position)
  player.worldSendRestOfChunks()
}

/** Unlike the game, it lets a move that was already on its way undo a teleport. */
function ignoreStaleMoves (player) {
  const { sendPosition, sendSelfPosition } = player
  let unconfirmed = 0
  let destination
  player._client.on('teleport_confirm', () => unconfirmed--)
  // 1.8 confirms by reporting the destination.
  player._client.prependListener('position_look', (move) => {
    if (!since(release, '1.9') && destination?.distanceTo(move) < 0.5) unconfirmed = 0
  })
  player.sendSelfPosition = (position) => {
    unconfirmed++
    destination = position ?? player.position
    sendSelfPosition(position)
  }
  player.sendPosition = async (...move) => unconfirmed === 0 && sendPosition(...move)
}

/**
 * It expects the request as a number, fills in the packet for releases before 1.19 only, and leaves
 * the player where they died.
 */
function repairRespawn (player) {
  const client = player._client
  client.prependListener('client_command', (packet) => {
    for (const field of ['actionId', 'payload']) {
      if (packet[field] === 'perform_respawn') packet[field] = 0
    }
  })
  player._sendRespawn = () => {
    client.write('respawn', {
      worldState: server.registry.loginPacket?.worldState,
      dimension: respawn(release)[1].dimension,
      difficulty: 1,
      levelType: 'flat',
      worldName: 'minecraft:overworld',
      hashedSeed: server.hashedSeed,
      gamemode: player.gameMode,
      previousGamemode: 255,
      isDebug: false,
      isFlat: true,
      copyMetadata: 0,
      portalCooldown: 0
    })
    player._unloadAllChunks()
    player.position = SPAWN.clone()
    player.worldSendRestOfChunks()
  }
}
