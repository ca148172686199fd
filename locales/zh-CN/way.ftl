## Typed coordinates

slot-coordinates = X Y Z
coordinates-column = x { $x }, z { $z }
coordinates-unclear = 我看不懂这个坐标。请输入 X Z 或 X Y Z，例如 1200 64 -300。
coordinates-outside = 这个坐标在世界之外。顺序是 X、Y（高度）、Z。
coordinates-elsewhere = 这个坐标在另一个世界（{ $dimension }）。请到那里之后再问我。
coordinates-refused = 本服隐藏了坐标，所以我不能使用输入的坐标。

## Places

slot-new_name = 新名称
place-needs-height = 保存地点还需要高度：/panda place save 名称 X Y Z。
place-renamed = “{ $old }”已改名为“{ $name }”。
place-taken = 你在那个世界已经有叫“{ $name }”的地点了，请先删除它或给它改名。
ask-rename-place = 要把“{ $old }”改名为“{ $name }”吗？
place-published = { $name }（本服地点）
place-not-own = “{ $name }”是本服的公共地点，只有服主能修改。
place-in-doubt = 我分不清“{ $name }”在哪个世界。如果就在这个世界，服主可以把它的 dimension 设为 { $world }。
place-proposal = 要让我也把 { $at } 记为“{ $name }”吗？
place-proposal-hidden = 要让我也把这里记为“{ $name }”吗？

## Guidance

guide-arrow-up = { $line }，向上 { $count } 格
guide-arrow-down = { $line }，向下 { $count } 格
guide-other-world = { $name }：在另一个世界（{ $dimension }）。
guide-by-portal = { $name }：请跟着箭头走到你用过的传送门，前往{ $dimension }。输入 /panda guide stop 结束。
guide-portal = { $name }：传送门
guide-enter = { $name }：请穿过传送门。
guide-portal-gone = 这里的传送门已经没有了，我不再记着它。
guide-no-portal = 我不知道有哪个传送门通往那里。
guide-paused = 带路（{ $name }）已暂停，等我知道怎么走时会自动继续。
spawn = 世界出生点
spawn-unknown = 我不知道世界出生点在哪里。
spawn-hidden = 本服隐藏了坐标，带你去世界出生点会暴露坐标。指南针会指向那里。
trail = 原路返回
trail-started = 请跟着快捷栏上方的箭头原路返回。输入 /panda guide stop 结束。
trail-none = 我没有可以原路返回的足迹。进入服务器、重生、传送或切换世界后，足迹会重新开始记录。
trail-broken = 你不是走到这里的，所以我已停止带你原路返回。
trail-off = 本服不允许我带你原路返回。
