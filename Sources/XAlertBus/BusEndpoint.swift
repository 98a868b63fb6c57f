/// An object's interface, and the name that it is served under.
package struct BusEndpoint: Sendable {
  /// The bus itself.
  package static let driver: BusEndpoint = BusEndpoint(
    name: "org.freedesktop.DBus", path: "/org/freedesktop/DBus", interface: "org.freedesktop.DBus")

  /// The interface by which any object's properties are read.
  package static let properties: String = "org.freedesktop.DBus.Properties"

  package let name: String
  package let path: String
  package let interface: String

  /// As the source of signals, an empty part stands for any.
  package init(name: String = "", path: String = "", interface: String = "") {
    (self.name, self.path, self.interface) = (name, path, interface)
  }

  package func with(interface: String) -> BusEndpoint {
    BusEndpoint(name: name, path: path, interface: interface)
  }
}
