extension BusConnection {
  /// The interfaces that every object has beside its `own`.
  func standardInterfaces(beside own: [BusInterface]) -> [BusInterface] {
    func properties(_ call: BusMessage) -> [BusInterface.Property] {
      let name = call.arguments.first?.text ?? ""
      return own.filter { name.isEmpty || $0.name == name }.flatMap(\.properties)
    }
    func property(_ call: BusMessage) -> BusInterface.Property? {
      let name = call.arguments.dropFirst().first?.text
      let found = properties(call).first { $0.name == name }
      if found == nil {
        refuse(call, as: "UnknownProperty", "there is no such property; Introspect lists them")
      }
      return found
    }
    let access = BusInterface(
      BusEndpoint.properties,
      [
        BusInterface.Member("Get", takes: "interface:s name:s", gives: "value:v") { [self] call in
          if let found = property(call) { reply(to: call, with: [.variant(found.get())]) }
        },
        BusInterface.Member("GetAll", takes: "interface:s", gives: "values:a{sv}") { [self] call in
          reply(
            to: call,
            with: [.options(properties(call).reduce(into: [:]) { $0[$1.name] = $1.get() })])
        },
        BusInterface.Member("Set", takes: "interface:s name:s value:v") { [self] call in
          guard let found = property(call) else { return }
          guard let set = found.set else {
            return refuse(call, as: "PropertyReadOnly", "it can only be read")
          }
          set(call.arguments.dropFirst(2).first ?? .other)
          reply(to: call)
        },
      ])
    let listed = own + (own.allSatisfy(\.properties.isEmpty) ? [] : [access])
    let introspect = BusInterface.Member("Introspect", gives: "xml:s") { [self] in
      reply(to: $0, with: [.text("<node>\n\(listed.map(\.xml).joined())</node>\n")])
    }
    return [access, BusInterface("org.freedesktop.DBus.Introspectable", [introspect])]
  }
}
