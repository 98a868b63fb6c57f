/// A file in a ``SharedFolder``. Its name starts with the address of the process that it goes with.
struct SharedFile: Hashable {
  enum Kind: Hashable {
    case bell
    /// Its process wants to be rung when a ticket changes.
    case following
    case tickets
    case skipped(serial: Int)
    case request(number: Int, to: Int)
    case reply(number: Int)
    /// Half made, or a later release's.
    case other(String)
  }

  let address: Int
  let kind: Kind

  init(_ address: Int, _ kind: Kind) {
    (self.address, self.kind) = (address, kind)
  }

  init?(name: String) {
    let parts = name.split(separator: ".", omittingEmptySubsequences: false)
    guard parts.count > 1, let address = UInt32(parts[0]) else { return nil }
    let numbers = parts.dropFirst(2).compactMap { Int($0) }
    self.address = Int(address)
    kind =
      switch (parts[1], parts.count - 2, numbers.count) {
      case ("bell", 0, 0): .bell
      case ("following", 0, 0): .following
      case ("tickets", 0, 0): .tickets
      case ("skipped", 1, 1): .skipped(serial: numbers[0])
      case ("request", 2, 2): .request(number: numbers[0], to: numbers[1])
      case ("reply", 1, 1): .reply(number: numbers[0])
      default: .other(parts.dropFirst().joined(separator: "."))
      }
  }

  var name: String {
    switch kind {
    case .bell: "\(address).bell"
    case .following: "\(address).following"
    case .tickets: "\(address).tickets"
    case .skipped(let serial): "\(address).skipped.\(serial)"
    case .request(let number, let receiver): "\(address).request.\(number).\(receiver)"
    case .reply(let number): "\(address).reply.\(number)"
    case .other(let rest): "\(address).\(rest)"
    }
  }
}
