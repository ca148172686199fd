name: Traditional Chinese
parent: zh-CN
# Hong Kong, Macao, and Classical Chinese.
also_serves: [zh_hk, zh_mo, zh_hant, lzh]
