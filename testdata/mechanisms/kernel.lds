SECTIONS {
  . = 0xffffffff81000000 + SIZEOF_HEADERS;
  .text : { *(.text .text.*) }
  .data : {
    *(.data .rodata .rodata.*)
    . = ALIGN(8);
    __start___jump_table = .;
    *(__jump_table)
    __stop___jump_table = .;
  }
  .init.data : {
    __start_mcount_loc = .;
    *(__mcount_loc __patchable_function_entries)
    __stop_mcount_loc = .;
  }
}
