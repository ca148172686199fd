// Writes entity packets, and the mobs that they leave: node vectors/entities.js OUT_DIR
//
// A small simulated server makes the packets and mineflayer reads them. The server's own account
// stands in for what mineflayer does not follow: riders, a driver's moves, minecart steps and the
// teleport of 1.21.2.
const assert = require('node:assert')
const { EventEmitter } = require('node:events')
const fs = require('node:fs')
const path = require('node:path')
const protocol = require('minecraft-protocol')
const loadRegistry = require('prismarine-registry')
const trackEntities = require('mineflayer/lib/plugins/entities')
const trackRain = require('mineflayer/lib/plugins/rain')

const RELEASES = ['1.20.1', '1.20.2', '1.20.4', '1.20.6', '1.21.1', '1.21.3', '1.21.4', '1.21.5', '1.21.6', '1.21.8', '1.21.9', '1.21.11', '26.1']
const CAPTURED = ['spawn_entity', 'rel_entity_move', 'entity_move_look', 'entity_teleport', 'entity_destroy', 'entity_status', 'entity_metadata', 'game_state_change']
const MOB_TYPES = ['mob', 'animal', 'ambient', 'hostile', 'passive', 'water_creature']
const ACTIONS = 2500
const PLAYER = 1
const UUID = '00000000-0000-4000-8000-000000000001'
const STILL = { x: 0, y: 0, z: 0 }
const POSTURE = { yaw: 5, pitch: 6, onGround: true }

/** @typedef {[number, number, number]} Point */
/**
 * @typedef {object} Entity
 * @property {number} id
 * @property {{id: number, name: string, type: string, category: string}} kind
 * @property {Point} at
 * @property {Point} sent Where the next offset starts.
 * @property {Entity} [mount]
 * @property {boolean} [needsSync]
 * @property {boolean} [eludesMineflayer]
 */

/** @param {Point} point */
const xyz = ([x, y, z]) => ({ x, y, z })
/** @param {Entity} entity @returns {Entity} */
const bottom = entity => entity.mount ? bottom(entity.mount) : entity
/** @param {Entity} entity */
const isMob = entity => MOB_TYPES.includes(entity.kind.type)
/** @param {Entity} entity */
const isRideable = entity => isMob(entity) || entity.kind.category === 'Vehicles'

class Server {
  steps = []
  /** @type {Entity[]} */
  entities = []
  /** @type {Entity} */
  player = { id: PLAYER }
  spawned = 0
  dead = new Set()
  compared = { mineflayer: 0, own: 0 }

  /** @param {string} version */
  constructor (version) {
    this.registry = loadRegistry(version)
    this.seed = this.protocol = this.registry.version.version
    this.toClient = protocol.createSerializer({ state: 'play', isServer: true, version })
    this.toServer = protocol.createSerializer({ state: 'play', isServer: false, version })
    this.parser = protocol.createDeserializer({ state: 'play', isServer: false, version })
    const { registry } = this
    this.bot = Object.assign(new EventEmitter(), { version, registry, supportFeature: registry.supportFeature, _client: new EventEmitter() })
    trackEntities(this.bot)
    trackRain(this.bot)
    this.bot.on('entityDead', entity => this.dead.add(entity.id))
    this.send('login', { ...registry.loginPacket, entityId: PLAYER })
  }

  random () {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0
    return this.seed / 2 ** 32
  }

  /** @template T @param {T[]} list @returns {T} */
  pick (list) { return list[Math.floor(this.random() * list.length)] }

  /** @param {Point} from @param {number} reach @returns {Point} */
  near (from, reach) { return from.map(axis => axis + (this.random() * 2 - 1) * reach) }

  /** Every packet id here takes one byte. @param {string} name @param {object} params */
  send (name, params) {
    const packet = this.toClient.createPacketBuffer({ name, params })
    assert(packet[0] < 0x80)
    this.bot._client.emit(name, this.parser.parsePacketBuffer(packet).data.params)
    this.steps.push({ name, body: [...packet.subarray(1)] })
  }

  /** Notes that the last packet moved an entity. @param {Entity} entity */
  moved (entity) {
    if (bottom(this.player) === entity) this.steps.at(-1).carried = entity.at
  }

  spawn () {
    const kinds = this.registry.entitiesArray
    const kind = this.spawned % 9 ? kinds[this.spawned % kinds.length] : this.registry.entitiesByName.minecart
    const at = this.near([-2000, 64, 300000], 50)
    const id = 100 + this.spawned++
    this.entities.push({ id, kind, at, sent: at })
    this.send('spawn_entity', { entityId: id, objectUUID: UUID, type: kind.id, ...xyz(at), ...POSTURE, headPitch: 0, objectData: 0, velocity: STILL })
  }

  /** @param {Entity} entity @param {Point} to */
  walk (entity, to = this.near(entity.sent, 7)) {
    if (entity.needsSync) return this.sync(entity)
    const [dX, dY, dZ] = to.map((axis, i) => Math.round(axis * 4096) - Math.round(entity.sent[i] * 4096))
    entity.at = entity.sent = to
    this.send(this.pick(['rel_entity_move', 'entity_move_look']), { entityId: entity.id, dX, dY, dZ, ...POSTURE })
    this.moved(entity)
  }

  /** @param {Entity} entity */
  sync (entity) {
    entity.at = entity.sent = this.near(entity.at, 20)
    entity.needsSync = entity.eludesMineflayer = false
    this.send(this.protocol < 768 ? 'entity_teleport' : 'sync_entity_position', { entityId: entity.id, ...xyz(entity.at), dx: 1, dy: 2, dz: 3, ...POSTURE })
    this.moved(entity)
  }

  /** @param {Entity} entity */
  teleport (entity) {
    if (this.protocol < 768) return this.sync(entity)
    const flags = Object.fromEntries(['x', 'y', 'z', 'yaw'].map(flag => [flag, this.random() < 0.5]))
    const to = this.near(entity.at, 5)
    const stated = to.map((axis, i) => flags['xyz'[i]] ? axis - entity.at[i] : axis)
    Object.assign(entity, { at: to, eludesMineflayer: true })
    this.send('entity_teleport', { entityId: entity.id, ...xyz(stated), dx: 1, dy: 2, dz: 3, ...POSTURE, flags })
    this.moved(entity)
  }

  /** minecraft-data's layout of this packet is not the game's. @param {Entity} entity */
  roll (entity) {
    if (this.protocol < 768 || entity.kind.name !== 'minecart') return this.walk(entity)
    const { proto } = this.toClient
    const count = this.pick([1, 2, 5])
    const parts = [proto.createPacketBuffer('varint', entity.id), Buffer.of(count)]
    for (let step = 0; step < count; step++) {
      entity.at = entity.sent = this.near(entity.at, 1)
      parts.push(...[entity.at, [1, 0, 0]].map(point => proto.createPacketBuffer('vec3f64', xyz(point))))
      parts.push(Buffer.of(5, 6), proto.createPacketBuffer('f32', 1))
    }
    this.steps.push({ name: 'move_minecart', body: [...Buffer.concat(parts)] })
    this.moved(entity)
  }

  /** @param {Entity} entity */
  describe (entity) {
    const text = this.protocol < 765 ? '"Bao"' : { type: 'string', value: 'Bao' }
    const bed = { x: 130, y: 64, z: 3 }
    const plain = [['int', 300], ['long', [1, 2]], ['float', 20], ['string', '\0\0 a'], ['component', text], ['optional_component', text], ['optional_component', undefined], ['boolean', true], ['rotations', { pitch: 1, yaw: 2, roll: 3 }], ['block_pos', bed], ['optional_block_pos', bed], ['direction', 2], ['optional_uuid', UUID], ['block_state', 900], ['optional_block_state', 0], ['pose', 2]]
    const fields = [1, 2, 3, 4].map(key => [key, ...this.pick(plain)])
    const flags = [0, 'byte', this.pick([0, 1, 0x40, -128, 0x20, 0x21])]
    if (this.random() < 0.7) fields.splice(this.pick([0, 0, 2, 4]), 0, flags)
    if (this.random() < 0.3) fields.push([18, 'villager_data', { villagerType: 2, villagerProfession: 0, level: 1 }])
    this.send('entity_metadata', { entityId: entity.id, metadata: fields.map(([key, type, value]) => ({ key, type, value })) })
  }

  /** @param {Entity} entity */
  status (entity) {
    this.send('entity_status', { entityId: entity.id, entityStatus: this.pick([3, 10, 18, 60]) })
  }

  /** @param {Entity} mount */
  riders (mount) { return [this.player, ...this.entities].filter(rider => rider.mount === mount) }

  /** @param {Entity} mount */
  sendRiders (mount) {
    this.send('set_passengers', { entityId: mount.id, passengers: this.riders(mount).map(rider => rider.id) })
  }

  /** @param {Entity} rider */
  alight (rider) {
    Object.assign(rider, { at: bottom(rider).at, mount: undefined, needsSync: true, eludesMineflayer: true })
  }

  /** @param {Entity} mount */
  board (mount) {
    const rider = this.pick([this.player, bottom(this.player), this.pick(this.entities.filter(isRideable))])
    if (!isRideable(mount) || rider.mount || rider === bottom(mount)) return
    rider.mount = mount
    this.sendRiders(mount)
    if (this.carries(rider) || this.player.mount === mount) this.moved(bottom(mount))
  }

  /** @param {Entity} entity */
  carries (entity) {
    let seat = this.player
    while (seat && seat !== entity) seat = seat.mount
    return Boolean(seat)
  }

  /** @param {Entity} mount */
  eject (mount) {
    const riders = this.riders(mount)
    riders.forEach(rider => this.alight(rider))
    this.sendRiders(mount)
    riders.filter(rider => rider !== this.player).forEach(rider => this.moved(rider))
  }

  /** The player drives, with the server one move behind, and then gets off. */
  drive () {
    const { mount } = this.player
    if (!mount || mount.mount || mount.needsSync) return
    for (let tick = 0; tick < 5; tick++) {
      const heard = tick ? mount.at : mount.sent
      const to = this.near(heard, 1)
      const packet = this.toServer.createPacketBuffer({ name: 'vehicle_move', params: { ...xyz(to), ...POSTURE } })
      this.steps.push({ name: 'vehicle_move', body: [...packet.subarray(1)], is_serverbound: true })
      this.walk(mount, heard)
      delete this.steps.at(-1).carried
      Object.assign(mount, { at: to, eludesMineflayer: true })
    }
    this.snapshot()
    this.eject(mount)
  }

  remove () {
    const gone = [...new Set([this.pick(this.entities), this.pick(this.entities)])]
    gone.flatMap(entity => this.riders(entity)).forEach(rider => this.alight(rider))
    this.entities = this.entities.filter(entity => !gone.includes(entity))
    this.send('entity_destroy', { entityIds: gone.map(entity => entity.id) })
  }

  weather () {
    this.send('game_state_change', { reason: this.pick(['rain_level_change', 'thunder_level_change']), gameMode: this.pick([0, 0.1, 0.5, 1, 1]) })
  }

  snapshot () {
    const { bot } = this
    const isSeen = ({ id }) => !this.dead.has(id) && !(bot.entities[id].metadata[0] & 0x20)
    const mobs = this.entities.filter(isMob).filter(isSeen).map(entity => {
      const { name, position } = bot.entities[entity.id]
      const isOwn = entity.mount || entity.eludesMineflayer
      this.compared[isOwn ? 'own' : 'mineflayer']++
      return [name, isOwn ? bottom(entity).at : position.toArray()]
    })
    const weather = bot.rainState * bot.thunderState > 0.9 ? 'Thunder' : bot.rainState > 0.2 ? 'Rain' : 'Clear'
    this.steps.at(-1).after = { mobs, weather, vehicle: this.player.mount?.kind.name }
  }

  run () {
    const moves = [this.walk, this.walk, this.walk, this.roll, this.roll, this.sync, this.teleport]
    const others = [this.describe, this.describe, this.describe, this.status, this.board, this.eject, this.drive, this.remove, this.weather]
    for (let action = 1; action <= ACTIONS; action++) {
      while (this.entities.length < 40) this.spawn()
      const entity = (this.random() < 0.2 && this.player.mount) || this.pick(this.entities)
      if (this.random() < 0.5) this.pick(moves).call(this, bottom(entity))
      else this.pick(others).call(this, entity)
      if (action % 20 === 0) this.snapshot()
    }
    return this.steps
  }
}

/** The packets of a vanilla 1.20.1 server, with the values recorded beside them. */
function captures () {
  const root = path.join(path.dirname(require.resolve('minecraft-packets')), 'minecraft-packets/data/pc/1.20.1/from-server')
  return CAPTURED.flatMap(name => fs.readdirSync(path.join(root, name)).filter(file => file.endsWith('.raw')).map(file => {
    const raw = path.join(root, name, file)
    const recorded = JSON.parse(fs.readFileSync(raw.replace(/raw$/, 'json'), 'utf8'))
    return { name, body: [...fs.readFileSync(raw).subarray(1)], recorded }
  }))
}

const outDir = process.argv[2]
assert(outDir, 'usage: node vectors/entities.js OUT_DIR')
/** @param {string | number} name @param {object[]} content */
const write = (name, content) => fs.writeFileSync(path.join(outDir, `entities-${name}.json`), JSON.stringify(content))
fs.mkdirSync(outDir, { recursive: true })
write('captures', captures())
for (const release of RELEASES) {
  const server = new Server(release)
  write(server.protocol, server.run())
  const { mineflayer, own } = server.compared
  console.log(`entities ${server.protocol}: ${server.steps.length} packets, ${mineflayer} positions from mineflayer, ${own} from the script`)
}
