<?xml version="1.0" encoding="UTF-8"?>
<!-- The wire format of wlroots' list of windows, up to the last message that xalert uses. -->
<protocol name="foreign_toplevel">
  <interface name="zwlr_foreign_toplevel_manager_v1" version="2">
    <event name="toplevel">
      <arg name="window" type="new_id" interface="zwlr_foreign_toplevel_handle_v1"/>
    </event>
    <request name="stop"/>
    <event name="finished"/>
  </interface>
  <interface name="zwlr_foreign_toplevel_handle_v1" version="2">
    <event name="title"><arg name="title" type="string"/></event>
    <event name="app_id"><arg name="id" type="string"/></event>
    <event name="output_enter"><arg name="output" type="object" interface="wl_output"/></event>
    <event name="output_leave"><arg name="output" type="object" interface="wl_output"/></event>
    <event name="state"><arg name="states" type="array"/></event>
    <event name="done"/>
    <event name="closed"/>
    <request name="set_maximized"/>
    <request name="unset_maximized"/>
    <request name="set_minimized"/>
    <request name="unset_minimized"/>
    <request name="activate"><arg name="seat" type="object" interface="wl_seat"/></request>
    <request name="close"/>
    <request name="set_rectangle">
      <arg name="surface" type="object" interface="wl_surface"/>
      <arg name="x" type="int"/>
      <arg name="y" type="int"/>
      <arg name="width" type="int"/>
      <arg name="height" type="int"/>
    </request>
    <request name="destroy" type="destructor"/>
  </interface>
</protocol>
