import XAlertNotifications

Daemon.main()
