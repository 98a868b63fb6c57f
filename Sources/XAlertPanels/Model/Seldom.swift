/// An optional value that is seldom set, and takes one word until it is. A queue may hold very
/// many alerts, and most of them are plain.
@propertyWrapper
package enum Seldom<Value> {
  case unset
  indirect case set(Value)

  package init(wrappedValue: Value? = nil) {
    self = wrappedValue.map(Seldom.set) ?? .unset
  }

  package var wrappedValue: Value? {
    get { if case .set(let value) = self { value } else { nil } }
    set { self = Seldom(wrappedValue: newValue) }
  }
}

extension Seldom: Sendable where Value: Sendable {}
