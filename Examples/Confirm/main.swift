// A plain synchronous program that asks before it acts.
import XAlertKit

let question = Alert(
  "Delete 3 files?", message: "You can't undo this.", icon: .warning,
  buttons: [.cancel("Keep"), AlertButton("Delete", role: .destructive)])

switch AlertPresenter.shared.runModal(question) {
case .answered(let answer): print(answer.isAccepted ? "deleted" : "kept")
case .dismissed: print("kept")
case .failed(let error): print("could not ask: \(error)")
}
