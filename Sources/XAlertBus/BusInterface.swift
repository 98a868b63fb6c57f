/// A method, a signal or a property.
package protocol BusPart {}

/// An interface of an exported object. One table both routes calls and answers `Introspect`.
package struct BusInterface {
  /// A method, or with no `handler` a signal. Arguments are written as `id:u reason:u`.
  package struct Member: BusPart {
    let name: String
    let handler: (@MainActor (BusMessage) -> Void)?
    let xml: String

    /// The handler sees to the reply. It gets a call with any arguments, so it can be lenient.
    package init(
      _ name: String, takes: String = "", gives: String = "",
      handler: (@MainActor (BusMessage) -> Void)? = nil
    ) {
      let arguments = [("in", takes), ("out", gives)].flatMap { direction, list in
        list.split(separator: " ").map { $0.split(separator: ":") }.map {
          "<arg name=\"\($0[0])\" type=\"\($0[1])\" direction=\"\(direction)\"/>"
        }
      }
      let kind = handler == nil ? "signal" : "method"
      (self.name, self.handler) = (name, handler)
      xml = "<\(kind) name=\"\(name)\">\(arguments.joined())</\(kind)>\n"
    }
  }

  /// A value that `org.freedesktop.DBus.Properties` reads, and with `set` also writes.
  package struct Property: BusPart {
    let name: String
    let xml: String
    let get: @MainActor () -> BusArgument
    let set: (@MainActor (BusValue) -> Void)?

    package init(
      _ name: String, type: String, get: @escaping @MainActor () -> BusArgument,
      set: (@MainActor (BusValue) -> Void)? = nil
    ) {
      (self.name, self.get, self.set) = (name, get, set)
      xml =
        "<property name=\"\(name)\" type=\"\(type)\" access=\"\(set == nil ? "read" : "readwrite")\"/>\n"
    }
  }

  let name: String
  let members: [Member]
  let properties: [Property]

  package init(_ name: String, _ members: [Member], properties: [Property] = []) {
    (self.name, self.members, self.properties) = (name, members, properties)
  }

  package init(_ name: String, parts: [any BusPart]) {
    self.init(
      name, parts.compactMap { $0 as? Member }, properties: parts.compactMap { $0 as? Property })
  }

  var xml: String {
    "<interface name=\"\(name)\">\n\((members.map(\.xml) + properties.map(\.xml)).joined())</interface>\n"
  }
}
