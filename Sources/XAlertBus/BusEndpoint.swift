/// An object's interface, and the name that it is served under.
package struct BusEndpoint: Sendable {
  /// The bus itself.
  package static let driver: BusEndpoint = BusEndpoint(
    name: "org.freedesktop.DBus", path: "/org/freedesktop/DBus", interface: "org.freedesktop.DBus")

  package let name: String
  package let path: String
  package let interface: String

  package init(name: String, path: String, interface: String) {
    (self.name, self.path, self.interface) = (name, path, interface)
  }
}
