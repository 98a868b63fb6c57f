/// An alert's rank. A higher level opens over a lower one; equal levels take turns.
public struct AlertLevel: Hashable, Comparable, Sendable, ExpressibleByIntegerLiteral {
  public var rawValue: Int

  public static let normal: AlertLevel = 0
  public static let statusBar: AlertLevel = 1000
  /// The default.
  public static let alert: AlertLevel = 2000
  public static let critical: AlertLevel = 3000

  public init(_ rawValue: Int) {
    self.rawValue = rawValue
  }

  public init(integerLiteral value: Int) {
    self.init(value)
  }

  public static func < (left: AlertLevel, right: AlertLevel) -> Bool {
    left.rawValue < right.rawValue
  }

  /// The level `steps` higher.
  public static func + (level: AlertLevel, steps: Int) -> AlertLevel {
    AlertLevel(level.rawValue + steps)
  }

  /// The level `steps` lower.
  public static func - (level: AlertLevel, steps: Int) -> AlertLevel {
    AlertLevel(level.rawValue - steps)
  }
}
