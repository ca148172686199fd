## Typed coordinates

slot-coordinates = X Y Z
coordinates-column = x { $x }, z { $z }
coordinates-unclear = 我看不懂這組座標。請輸入 X Z 或 X Y Z，例如 1200 64 -300。
coordinates-outside = 那裡超出世界範圍了。順序是 X、Y（高度）、Z。
coordinates-elsewhere = 這組座標在另一個世界（{ $dimension }）。到了那裡再問我吧。
coordinates-refused = 這個伺服器隱藏了座標，所以我不能使用輸入的座標。

## Places

slot-new_name = 名稱
place-needs-height = 地點還需要高度：/panda place save 名稱 X Y Z。
place-renamed = 「{ $old }」已改名為「{ $name }」。
place-taken = 你在那個世界已經有叫做「{ $name }」的地點了，請先刪除或改名。
ask-rename-place = 要把「{ $old }」改名為「{ $name }」嗎？
place-published = { $name }（伺服器地點）
place-not-own = 「{ $name }」是這個伺服器的地點，只有服主能更改。
place-in-doubt = 我分不出「{ $name }」在哪個世界。如果就在這個世界，服主可以把它的 dimension 設為 { $world }。
place-proposal = 要我也把 { $at } 記成「{ $name }」嗎？
place-proposal-hidden = 要我也把這裡記成「{ $name }」嗎？

## Guidance

guide-arrow-up = { $line }，往上 { $count } 格
guide-arrow-down = { $line }，往下 { $count } 格
guide-other-world = { $name }：在另一個世界（{ $dimension }）。
guide-by-portal = { $name }：跟著箭頭走到你用過的傳送門，再前往{ $dimension }。輸入 /panda guide stop 可以結束。
guide-portal = { $name }：傳送門
guide-enter = { $name }：請穿過傳送門。
guide-portal-gone = 原本在這裡的傳送門不見了，所以我把它忘掉了。
guide-no-portal = 我不知道有哪座傳送門通往那裡。
guide-paused = 箭頭（{ $name }）暫停了，等我知道路就會繼續。
spawn = 世界重生點
spawn-unknown = 我不知道世界重生點在哪裡。
spawn-hidden = 這個伺服器隱藏了座標，而前往世界重生點的路線會洩漏座標。羅盤會指向那裡。
trail = 回程
trail-started = 跟著快捷欄上方的箭頭原路折返。輸入 /panda guide stop 可以結束。
trail-none = 我沒有可以折返的足跡。每次加入、重生、傳送或切換世界，足跡都會重新記錄。
trail-broken = 你不是走到這裡的，所以我停止帶你折返了。
trail-off = 這個伺服器不讓我帶你原路折返。
