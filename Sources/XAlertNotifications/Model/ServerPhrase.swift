import XAlertKit

/// The words of the notification server's own panels.
enum ServerPhrase: String, Phrases {
  /// It stands in for the name of a program that gave none.
  case notification = "Notification"
  case notifications = "Notifications"
  case noNotifications = "No notifications"
  /// It marks a notification that has not been closed.
  case active = "Active"
  case open = "Open"
  /// A button that closes a notification.
  case dismiss = "Dismiss"
  case showAgain = "Show again"
  case clearHistory = "Clear history"
  case chooseAction = "Choose an action"
}
