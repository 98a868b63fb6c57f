<?xml version="1.0" encoding="UTF-8"?>
<!-- The wire format of xdg-toplevel-icon, which Debian 12's wayland-protocols lacks. -->
<protocol name="xdg_toplevel_icon_v1">
  <interface name="xdg_toplevel_icon_manager_v1" version="1">
    <request name="destroy" type="destructor"/>
    <request name="create_icon">
      <arg name="id" type="new_id" interface="xdg_toplevel_icon_v1"/>
    </request>
    <request name="set_icon">
      <arg name="toplevel" type="object" interface="xdg_toplevel"/>
      <arg name="icon" type="object" interface="xdg_toplevel_icon_v1" allow-null="true"/>
    </request>
    <event name="icon_size">
      <arg name="size" type="int"/>
    </event>
    <event name="done"/>
  </interface>
  <interface name="xdg_toplevel_icon_v1" version="1">
    <request name="destroy" type="destructor"/>
    <request name="set_name">
      <arg name="icon_name" type="string"/>
    </request>
    <request name="add_buffer">
      <arg name="buffer" type="object" interface="wl_buffer"/>
      <arg name="scale" type="int"/>
    </request>
  </interface>
</protocol>
