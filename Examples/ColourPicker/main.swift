// Custom content, awaited from an async main.
import XAlertKit

let options = AlertOptions(level: .critical, timeout: .seconds(30))
switch await AlertPresenter.shared.response(to: ColourPicker(), options: options) {
case .answered(let colour):
  print([colour.red, colour.green, colour.blue].map { Int(($0 * 255).rounded()) })
case .dismissed(let reason): print("no colour: \(reason)")
case .failed(let error): print("could not ask: \(error)")
}
