import XAlertKit
import XAlertSupport

/// An X geometry: `[=][WIDTH][xHEIGHT][±X[±Y]]`. A minus counts from the right or the bottom.
struct WindowGeometry {
  private(set) var width: Int?
  private(set) var height: Int?
  private(set) var position: WindowHints.Position?

  init?(_ text: String) {
    var rest = text.trimmed.lowercased().drop { $0 == "=" }
    func take(_ character: Character) -> Bool {
      rest.first == character && rest.popFirst() != nil
    }
    func number() -> Int? {
      let digits = rest.prefix(while: \.isNumber)
      guard let number = Int32(digits) else { return nil }
      rest = rest.dropFirst(digits.count)
      return Int(number)
    }
    func offset() -> (isNear: Bool, distance: Int)? {
      let isNear = take("+")
      guard isNear || take("-") else { return nil }
      let sign = take("-") ? -1 : 1
      return number().map { (isNear, sign * $0) }
    }
    width = number()
    if take("x") {
      guard let height = number() else { return nil }
      self.height = height
    }
    guard !rest.isEmpty else { return }
    guard let x = offset(), let y = rest.isEmpty ? (true, 0) : offset(), rest.isEmpty else {
      return nil
    }
    let corner: AlertSettings.Corner =
      y.isNear ? (x.isNear ? .topLeft : .topRight) : (x.isNear ? .bottomLeft : .bottomRight)
    position = .corner(corner, x: x.distance, y: y.distance)
  }
}
