<!-- The native library reads fields, and marshalling calls constructors, that no C# code uses. -->
<linker>
  <assembly fullname="Thorp.Binding" preserve="all" />
</linker>
