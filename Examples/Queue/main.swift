// Three alerts take turns, and a critical one opens over the first. The program lives in
// `dispatchMain()`, and hears of each outcome through a completion handler.
import Dispatch
import Glibc
import XAlertKit

let alerts = AlertPresenter.shared
let requests: [(title: String, level: AlertLevel)] = [
  ("First", .alert), ("Second", .alert), ("Third", .alert), ("Battery at 2%", .critical),
]
var pending = requests.count

for (title, level) in requests {
  alerts.enqueue(Alert(title), options: AlertOptions(level: level)) { outcome in
    if case .failed = outcome { print("\(title): failed") } else { print(title) }
    pending -= 1
    if pending == 0 { exit(0) }
  }
}
dispatchMain()
