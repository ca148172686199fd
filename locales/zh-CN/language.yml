name: Simplified Chinese
shared: true
# Readers of Classical Chinese are better served by this than by English.
also_serves: [lzh]
