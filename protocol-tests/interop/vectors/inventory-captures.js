// The slots in captures from a vanilla 1.20.1 server, as the Prismarine libraries read them.
'use strict'

const fs = require('node:fs')
const path = require('node:path')
const { createDeserializer } = require('minecraft-protocol')

const VERSION = '1.20.1'
const Item = require('prismarine-item')(VERSION)
const root = path.dirname(require.resolve('minecraft-packets/package.json'))
const parser = createDeserializer({ state: 'play', version: VERSION })

/** @returns {[number, number] | null} The item's id and count. */
function stack (slot) {
  const item = Item.fromNotch(slot)
  return item && [item.type, item.count]
}

const captures = ['set_slot', 'window_items'].flatMap(name => {
  const dir = path.join(root, 'minecraft-packets/data/pc', VERSION, 'from-server', name)
  return fs.readdirSync(dir).filter(file => file.endsWith('.raw')).sort().map(file => {
    const raw = fs.readFileSync(path.join(dir, file))
    const { windowId, slot, item, items, carriedItem } = parser.parsePacketBuffer(raw).data.params
    const stacks = (items ? [...items, carriedItem] : [item]).map(stack)
    return { name, body: [...raw.subarray(1)], window: windowId, index: slot, stacks }
  })
})
fs.writeFileSync(path.join(process.argv[2], 'inventory-captures.json'), JSON.stringify(captures))
console.log(`inventory-captures: ${captures.length} packets, ${captures.flatMap(each => each.stacks).length} slots`)
