import XAlertBus

extension BusConnection {
  /// A method that replies with what `answer` returns, and refuses the call with what it throws.
  func query(
    _ name: String, takes: String = "", gives: String,
    _ answer: @escaping @MainActor (BusMessage) throws(DaemonError) -> [BusArgument]
  ) -> BusInterface.Member {
    BusInterface.Member(name, takes: takes, gives: gives) { [self] call in
      do throws(DaemonError) {
        reply(to: call, with: try answer(call))
      } catch {
        refuse(call, as: "InvalidArgs", error.description)
      }
    }
  }

  /// The same with an empty reply.
  func command(
    _ name: String, takes: String = "",
    _ action: @escaping @MainActor (BusMessage) throws(DaemonError) -> Void
  ) -> BusInterface.Member {
    query(name, takes: takes, gives: "") { (call) throws(DaemonError) in
      try action(call)
      return []
    }
  }
}

extension BusMessage {
  /// The id or the count at this place among the arguments.
  func number(at place: Int = 0) throws(DaemonError) -> UInt32 {
    let number = arguments.dropFirst(place).first?.integer.flatMap(UInt32.init(exactly:))
    guard let number else { throw .notNumber(place: place + 1) }
    return number
  }
}
