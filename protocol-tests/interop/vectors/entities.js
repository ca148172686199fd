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
const { CAPTURED_RELEASES, RELEASES, captured } = require('../lib/vector-sources.cjs')

const CAPTURED = ['spawn_entity', 'spawn_entity_living', 'rel_entity_move', 'entity_move_look', 'entity_teleport', 'entity_destroy', 'entity_status', 'entity_metadata', 'game_state_change']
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

/**
 * A release's types. Old data has other spellings and categories, so it borrows 1.20.1's.
 *
 * @param {object} registry
 */
function kindsOf (registry) {
  if (registry.version['>=']('1.20')) return registry.entitiesArray
  const today = loadRegistry('1.20.1').entitiesByName
  const kinds = registry.entitiesArray.flatMap(({ id, name, type }) => {
    const known = today[name.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase()]
    return known && (registry.version['>=']('1.14') || (type === 'mob' && isMob({ kind: known }))) ? [{ ...known, id }] : []
  })
  return registry.version['>=']('1.14') ? kinds : [...kinds, { ...today.minecart, id: 10 }, { ...today.item, id: 2 }]
}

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
    /** 1.8 counts in 32nds of a block, and seats one rider on a vehicle. */
    this.isCoarse = this.protocol < 107
    this.kinds = kindsOf(this.registry)
    this.toClient = protocol.createSerializer({ state: 'play', isServer: true, version })
    this.toServer = protocol.createSerializer({ state: 'play', isServer: false, version })
    this.parser = protocol.createDeserializer({ state: 'play', isServer: false, version })
    const { registry } = this
    this.bot = Object.assign(new EventEmitter(), { version, registry, supportFeature: registry.supportFeature, _client: new EventEmitter() })
    trackEntities(this.bot)
    trackRain(this.bot)
    this.bot.on('entityDead', entity => this.dead.add(entity.id))
    const plain = { gameMode: 0, dimension: 0, difficulty: 0, maxPlayers: 1, levelType: 'flat', viewDistance: 2, hashedSeed: 0n }
    this.send('login', { ...plain, ...registry.loginPacket, entityId: PLAYER })
  }

  random () {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0
    return this.seed / 2 ** 32
  }

  /** @template T @param {T[]} list @returns {T} */
  pick (list) { return list[Math.floor(this.random() * list.length)] }

  /** @param {Point} from @param {number} reach @returns {Point} */
  near (from, reach) {
    return from.map(axis => axis + (this.random() * 2 - 1) * reach).map(axis => this.isCoarse ? Math.round(axis * 32) / 32 : axis)
  }

  /** @param {Point} point */
  place (point) { return xyz(point.map(axis => this.isCoarse ? axis * 32 : axis)) }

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
    const { kinds } = this
    const kind = this.spawned % 9 ? kinds[this.spawned % kinds.length] : kinds.find(each => each.name === 'minecart')
    const at = this.near([-2000, 64, 300000], 50)
    const id = 100 + this.spawned++
    this.entities.push({ id, kind, at, sent: at })
    const name = this.protocol < 759 && isMob({ kind }) ? 'spawn_entity_living' : 'spawn_entity'
    const rest = { objectUUID: UUID, entityUUID: UUID, headPitch: 0, objectData: 0, velocity: STILL, metadata: this.metadata() }
    this.send(name, { entityId: id, type: kind.id, ...this.place(at), ...POSTURE, ...rest })
  }

  /** @param {Entity} entity @param {Point} to */
  walk (entity, to = this.near(entity.sent, this.isCoarse ? 3 : 7)) {
    if (entity.needsSync) return this.sync(entity)
    const scale = this.isCoarse ? 32 : 4096
    const [dX, dY, dZ] = to.map((axis, i) => Math.round(axis * scale) - Math.round(entity.sent[i] * scale))
    entity.at = entity.sent = to
    this.send(this.pick(['rel_entity_move', 'entity_move_look']), { entityId: entity.id, dX, dY, dZ, ...POSTURE })
    this.moved(entity)
  }

  /** @param {Entity} entity */
  sync (entity) {
    entity.at = entity.sent = this.near(entity.at, 20)
    entity.needsSync = entity.eludesMineflayer = false
    this.send(this.protocol < 768 ? 'entity_teleport' : 'sync_entity_position', { entityId: entity.id, ...this.place(entity.at), dx: 1, dy: 2, dz: 3, ...POSTURE })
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

  /** Each with the number or the name of its type, and a value. */
  plainFields () {
    const text = this.protocol < 765 ? '"Bao"' : { type: 'string', value: 'Bao' }
    const bed = { x: 130, y: 64, z: 3 }
    const turn = { pitch: 1, yaw: 2, roll: 3 }
    if (this.isCoarse) {
      const tag = { type: 'compound', name: '', value: { a: { type: 'int', value: 32 } } }
      const item = { blockId: 1, itemCount: 1, itemDamage: 0 }
      return [...[127, 300, 32, 20, '\0 a', item, bed, turn].entries(), [5, { blockId: -1 }], [5, { ...item, nbtData: tag }]]
    }
    const types = [['byte', 32], ['int', 300], ['long', [1, 2], 761], ['float', 20], ['string', '\0\0 a'], ['component', text], ['optional_component', this.pick([text, undefined]), 393], ['item_stack'], ['boolean', true], ['rotations', turn], ['block_pos', bed], ['optional_block_pos', bed], ['direction', 2], ['optional_uuid', UUID], ['block_state', 900], ['optional_block_state', 0, 762]]
    const fields = types.filter(([, , since = 0]) => this.protocol >= since).map(([name, value], number) => [name, this.protocol < 762 ? number : name, value])
    const pose = this.protocol < 477 ? [] : [[{ 761: 19 }[this.protocol] ?? (this.protocol < 761 ? 18 : 'pose'), 2]]
    return fields.filter(([name]) => name !== 'item_stack').map(field => field.slice(1)).concat(pose)
  }

  metadata () {
    const fields = [1, 2, 3, 4].map(key => [key, ...this.pick(this.plainFields())])
    const flags = [0, this.protocol < 762 ? 0 : 'byte', this.pick([0, 1, 0x40, -128, 0x20, 0x21])]
    if (this.random() < 0.7) fields.splice(this.pick([0, 0, 2, 4]), 0, flags)
    const villager = { 761: 17 }[this.protocol] ?? (this.protocol < 761 ? 16 : 'villager_data')
    if (this.protocol >= 477 && this.random() < 0.3) fields.push([18, villager, { villagerType: 2, villagerProfession: 0, level: 1 }])
    return fields.map(([key, type, value]) => ({ key, type, value }))
  }

  /** @param {Entity} entity */
  describe (entity) {
    this.send('entity_metadata', { entityId: entity.id, metadata: this.metadata() })
  }

  /** @param {Entity} entity */
  status (entity) {
    this.send('entity_status', { entityId: entity.id, entityStatus: this.pick([3, 10, 18, 60]) })
  }

  /** @param {Entity} mount */
  riders (mount) { return [this.player, ...this.entities].filter(rider => rider.mount === mount) }

  /** @param {Entity} mount @param {Entity} [rider] Who got on or off. */
  sendRiders (mount, rider) {
    if (this.isCoarse) return rider && this.send('attach_entity', { entityId: rider.id, vehicleId: rider.mount?.id ?? -1, leash: false })
    this.send('set_passengers', { entityId: mount.id, passengers: this.riders(mount).map(each => each.id) })
  }

  /** @param {Entity} rider */
  alight (rider) {
    Object.assign(rider, { at: bottom(rider).at, mount: undefined, needsSync: true, eludesMineflayer: true })
  }

  /** @param {Entity} mount */
  board (mount) {
    const rider = this.pick([this.player, bottom(this.player), this.pick(this.entities.filter(isRideable))])
    if (!isRideable(mount) || rider.mount || rider === bottom(mount) || (this.isCoarse && this.riders(mount).length)) return
    rider.mount = mount
    this.sendRiders(mount, rider)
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
    this.sendRiders(mount, riders[0])
    riders.filter(rider => rider !== this.player).forEach(rider => this.moved(rider))
  }

  /** The player drives, with the server one move behind, and then gets off. */
  drive () {
    const { mount } = this.player
    if (!mount || mount.mount || mount.needsSync || this.isCoarse) return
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
    if (this.protocol === 755) gone.forEach(({ id }) => this.send('destroy_entity', { entityId: id }))
    else this.send('entity_destroy', { entityIds: gone.map(entity => entity.id) })
  }

  weather () {
    this.send('game_state_change', { reason: this.pick(['rain_level_change', 'thunder_level_change']), gameMode: this.pick([0, 0.1, 0.5, 1, 1]) })
  }

  snapshot () {
    const { bot } = this
    const isSeen = ({ id }) => !this.dead.has(id) && !(bot.entities[id].metadata[0] & 0x20)
    const mobs = this.entities.filter(isMob).filter(isSeen).map(entity => {
      const { position } = bot.entities[entity.id]
      const isOwn = entity.mount || entity.eludesMineflayer
      this.compared[isOwn ? 'own' : 'mineflayer']++
      return [entity.kind.name, isOwn ? bottom(entity).at : position.toArray()]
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

/** @param {string} version */
function captures (version) {
  const packets = CAPTURED.flatMap(name => captured(version, name).map(({ raw, recorded }) => ({ name, body: [...raw.subarray(1)], recorded })))
  return { protocol: loadRegistry(version).version.version, packets }
}

const outDir = process.argv[2]
assert(outDir, 'usage: node vectors/entities.js OUT_DIR')
/** @param {string | number} name @param {object[]} content */
const write = (name, content) => fs.writeFileSync(path.join(outDir, `entities-${name}.json`), JSON.stringify(content))
fs.mkdirSync(outDir, { recursive: true })
write('captures', CAPTURED_RELEASES.map(captures))
for (const release of RELEASES) {
  const server = new Server(release)
  write(server.protocol, server.run())
  const { mineflayer, own } = server.compared
  console.log(`entities ${server.protocol}: ${server.steps.length} packets, ${mineflayer} positions from mineflayer, ${own} from the script`)
}
