name: English
shared: true
stemmer: English
