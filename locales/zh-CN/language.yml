name: Simplified Chinese
shared: true
